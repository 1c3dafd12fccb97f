// Serves one whole version of the game from the cache. A newer one takes over once every tab has closed.
// packaging/web/assemble.mjs puts `version`, `files` and `laterFiles`, which are among them, above this.

const prefix = `arcade5 ${registration.scope} `;
const cacheName = prefix + version;

async function keep(file) {
  const cache = await caches.open(cacheName);
  // A pack's name changes with its contents, so any copy of it will do.
  const isPack = file.endsWith('.pack');
  const kept = isPack && (await caches.match(file));
  await (kept ? cache.put(file, kept) : cache.add(new Request(file, { cache: isPack ? 'force-cache' : 'reload' })));
}

/** The first version is of use as soon as it has what the menu needs. A newer one must be whole. */
function install() {
  return Promise.all(files.filter((file) => registration.active || !laterFiles.includes(file)).map(keep));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(event) {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  if (kept) return kept;
  // A request that stalled holds the browser's own cache's entry, and another would wait behind it.
  const isLater = laterFiles.includes(address.slice(registration.scope.length));
  const response = await fetch(event.request, isLater ? { cache: 'no-store' } : undefined);
  if (isLater && response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(address, copy)).catch(console.warn));
  }
  return response;
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(takeOver()));
addEventListener('fetch', (event) => event.respondWith(answer(event)));
