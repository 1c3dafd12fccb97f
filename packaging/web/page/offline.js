// Installs the service worker.

const once = (target, name) => new Promise((go) => target.addEventListener(name, go, { once: true }));

async function install() {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('The service worker could not be installed.');
    await once(worker, 'statechange');
  }
}

/** Ends once the game would start with no network. Browsers offer that only over HTTPS. */
export async function keepForOffline() {
  if (!navigator.serviceWorker) return;
  if (!matchMedia('(display-mode: browser)').matches) navigator.storage?.persist?.();
  // The browser itself looks for a newer version of a worker that is in charge.
  while (!navigator.serviceWorker.controller) {
    try {
      return await install();
    } catch (error) {
      if (navigator.onLine) throw error;
      await once(window, 'online');
    }
  }
}
