// Part of the service worker, which imports it.

// The worker answers no POST. One that passes through it anyway holds memory until the worker next
// collects its garbage, which over a full outbox is about as much as the photos.
self.addEventListener('install', (event) => {
  const routed = event.addRoutes?.({ condition: { requestMethod: 'POST' }, source: 'network' });
  event.waitUntil(Promise.resolve(routed).catch(() => undefined));
});
