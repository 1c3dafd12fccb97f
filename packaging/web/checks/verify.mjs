// Stands in for `arcade5 --verify FILE`, with the web build in Chromium.
import { readFileSync } from 'node:fs';
import { inBrowser, runGame } from './browser.mjs';

const [flag, file] = process.argv.slice(2);

await inBrowser({}, async (context, site) => {
  const files = { '/tmp/runs.db': new Uint8Array(readFileSync(file)) };
  const { status, lines } = await runGame(await context.newPage(), site, [flag, ...Object.keys(files)], files);
  console.log(lines.join('\n'));
  process.exitCode = status;
});
