// Part of the service worker. Pages cached by version 0.1 can't offer an update, so a new worker
// would wait until all their tabs were closed. It replaces such a worker at once instead.

/** An empty cache, which exists once a version that offers updates has been active. */
const MARKER = `snake-demo:offers-updates:${self.registration.scope}`;

self.addEventListener('install', (event) => {
  event.waitUntil(caches.has(MARKER).then((offersUpdates) => offersUpdates || self.skipWaiting()));
});

self.addEventListener('activate', (event) => event.waitUntil(caches.open(MARKER)));
