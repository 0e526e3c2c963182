// Part of the service worker, which imports it. The messages that it posts are typed in push-watch.tsx.

function pages() {
  return self.clients.matchAll({ type: 'window', includeUncontrolled: true });
}

function readMessage(data) {
  try {
    return data.json() ?? {};
  } catch {
    return {};
  }
}

async function receive({ title = 'Edafo', body, path = '/', closeSession }) {
  for (const page of await pages()) {
    page.postMessage({ type: closeSession === true ? 'close-session' : 'news' });
  }
  // Browsers end the subscription of a site whose pushes show nothing.
  await self.registration.showNotification(title, {
    body,
    tag: path,
    icon: '/icon-192.png',
    data: { path },
  });
}

async function open(path) {
  const [page] = await pages();
  if (!page) return self.clients.openWindow(path);
  // The page goes there itself, so that it can ask first about unsaved work.
  page.postMessage({ type: 'open', path });
  return page.focus();
}

self.addEventListener('push', (event) => event.waitUntil(receive(readMessage(event.data))));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.path));
});
