// Chromium, and a plain file server for the site on loopback. packaging/web/test sets the environment.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { basename, extname } from 'node:path';

const { chromium } = createRequire(import.meta.url)('playwright-core');
const mediaTypes = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml',
  '.txt': 'text/plain' };

// The site is in a folder, as it often is on a shared host. `site.hold(file)` may delay a file.
async function serve() {
  const site = { sentBytes: 0, hold: () => {} };
  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    const file = path.endsWith('/') ? 'index.html' : basename(path);
    await site.hold(file);
    const bytes = await readFile(`${process.env.SITE}/${file}`).catch(() => null);
    site.sentBytes += bytes?.length ?? 0;
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': mediaTypes[extname(file)] ?? 'application/octet-stream' });
    response.end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.address = `http://127.0.0.1:${server.address().port}/arcade/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

/** Runs `work(context, site)`, which fails if a page throws or tries to ask another site for anything. */
export async function inBrowser(options, work) {
  const site = await serve();
  // A profile on disk, as a player has: the other kind is private browsing, which installs nothing.
  const context = await chromium.launchPersistentContext('', {
    ...options,
    executablePath: process.env.CHROMIUM,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic',
      '--no-first-run', '--enable-unsafe-swiftshader', '--autoplay-policy=document-user-activation-required'],
  });
  const faults = [];
  try {
    context.setDefaultTimeout(60_000);
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    context.on('console', (message) => {
      console.error(`page: ${message.text()}`);
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => request.url().includes(new URL(site.address).origin) || faults.push(request.url()));
    await work(context, site);
  } finally {
    await context.close();
    site.close();
    assert.deepEqual(faults, []);
  }
}

/** Runs a new copy of the game with no display. `files` maps paths to their bytes. */
export async function runGame(page, site, flags, files) {
  await page.goto(`${site.address}NOTICES.txt`);
  return page.evaluate(async ([flags, files]) => {
    const lines = [];
    const game = await (await import('./engine.js')).loadGame({ print: (line) => lines.push(line) });
    for (const [path, bytes] of Object.entries(files)) game.FS.writeFile(path, bytes);
    const start = performance.now();
    const status = game.callMain(flags);
    return { status, lines, milliseconds: performance.now() - start };
  }, [flags, files]);
}
