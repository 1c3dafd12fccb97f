// Stands in for `arcade5 --verify FILE`, with the web build in a browser.
import { readFileSync } from 'node:fs';
import { idleTab, inBrowser, runGame } from './browser.mjs';

const [flag, file] = process.argv.slice(2);

await inBrowser({}, async (browser, site) => {
  const files = { '/tmp/runs.db': readFileSync(file) };
  const { status, lines } = await runGame(await idleTab(browser, site), [flag, ...Object.keys(files)], files);
  console.log(lines.join('\n'));
  process.exitCode = status;
});
