// Stands in for `arcade5 --script -`, with the web build in Chromium.
import { readFileSync } from 'node:fs';
import { inBrowser, runScript } from './browser.mjs';

await inBrowser({}, async (context, site) => {
  const { lines } = await runScript(await context.newPage(), site, process.argv.slice(2), readFileSync(0, 'utf8'));
  console.log(lines.join('\n'));
});
