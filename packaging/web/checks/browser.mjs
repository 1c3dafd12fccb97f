// The site in the browser that BROWSER names. packaging/web/test sets the environment.
import assert from 'node:assert/strict';
import { serve } from './site.mjs';

export const browserName = process.env.BROWSER;

/** A script that calls `work` in a page. The values go as JSON. */
export const calling = (work, ...values) => `(${work})(...${JSON.stringify(values)})`;

/** Runs `work(browser, site)`, which fails if a page throws or tries to ask another site for anything. */
export async function inBrowser(device, work) {
  const { launch } = await import(`./${browserName}.mjs`);
  const faults = [];
  using site = await serve();
  await using browser = await launch(device, {
    threw: (words) => faults.push(words),
    logged(words) {
      console.error(`page: ${words}`);
      if (/Content.Security.Policy/.test(words)) faults.push(words);
    },
    requested: (address) => address.startsWith('data:') || address.includes(new URL(site.address).origin) || faults.push(address),
  });
  try {
    await work(browser, site);
  } finally {
    for (const fault of faults) console.error(`fault: ${fault}`);
  }
  assert.equal(faults.length, 0);
}

/** Runs in a page of the site: a new copy of the game, with no display. `files` maps paths to their bytes in Base64. */
async function runCopy(flags, files) {
  const lines = [];
  const { createGame, downloadGame } = await import(new URL('engine.js', location));
  const game = await createGame(await downloadGame(), { print: (line) => lines.push(line) });
  for (const [path, bytes] of Object.entries(files)) game.FS.writeFile(path, Uint8Array.fromBase64(bytes));
  const start = performance.now();
  const status = game.callMain(flags);
  return { status, lines, milliseconds: performance.now() - start };
}

/** `tab` is at any page of the site. `files` maps paths to their contents. */
export function runGame(tab, flags, files) {
  const encoded = Object.entries(files).map(([path, contents]) => [path, Buffer.from(contents).toBase64()]);
  return tab.look(calling(runCopy, flags, Object.fromEntries(encoded)));
}

/** A tab at a page of the site that runs no game. */
export async function idleTab(browser, site) {
  const tab = await browser.newTab();
  await tab.visit(`${site.address}NOTICES.txt`);
  return tab;
}
