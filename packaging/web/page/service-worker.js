// Serves one whole version of the game from the cache. A newer one takes over once every tab has closed.
// packaging/web/assemble.mjs puts `version` and `files` above this.

const prefix = `arcade5 ${registration.scope} `;
const cacheName = prefix + version;

async function install() {
  const cache = await caches.open(cacheName);
  for (const file of files) {
    // A pack's name changes with its contents, so any copy of it will do.
    const isPack = file.endsWith('.pack');
    const kept = isPack && (await caches.match(file));
    await (kept ? cache.put(file, kept) : cache.add(new Request(file, { cache: isPack ? 'force-cache' : 'reload' })));
  }
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(dropOlderVersions()));
addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
