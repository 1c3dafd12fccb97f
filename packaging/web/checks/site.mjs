// A plain file server for the site, on loopback.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, extname } from 'node:path';

const mediaTypes = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml',
  '.txt': 'text/plain' };

/** The files that follow the menu. */
export const laterPacks = /^(music|fonts)-/;

/**
 * The site is in a folder, as it often is on a shared host. A file whose name matches `site.broken` loses its
 * connection. One that matches `site.stalled` stops after its first bytes, until `site.resume()`.
 */
export async function serve() {
  const held = [];
  const site = { sentBytes: 0, broken: null, stalled: null, resume: () => held.splice(0).forEach((go) => go()) };
  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    const file = path.endsWith('/') ? 'index.html' : basename(path);
    if (site.broken?.test(file)) return response.destroy();
    const bytes = await readFile(`${process.env.SITE}/${file}`).catch(() => null);
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': mediaTypes[extname(file)] ?? 'application/octet-stream', 'Content-Length': bytes.length });
    response.write(bytes.subarray(0, 100));
    if (site.stalled?.test(file)) await new Promise((go) => held.push(go));
    site.sentBytes += bytes.length;
    response.end(bytes.subarray(100));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.address = `http://127.0.0.1:${server.address().port}/arcade/`;
  site.close = site[Symbol.dispose] = () => server.close().closeAllConnections();
  return site;
}
