import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const __BUILD__: string;
declare const self: {
  __WB_MANIFEST: Parameters<typeof precacheAndRoute>[0];
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: { data?: unknown; waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** This build and the ones before it that a tab may still be running. */
const BUILDS_KEPT = 3;

// One origin can host many projects, and several copies of this one.
const prefix = `ground-zero(${self.registration.scope})`;
setCacheNameDetails({ prefix, suffix: __BUILD__ });

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(new NavigationRoute(createHandlerBoundToURL('index.html')));

// A tab left open through an update still loads its own build's screens.
registerRoute(
  ({ url }) => url.pathname.includes('/_app/immutable/'),
  async ({ request }) => (await caches.match(request, { ignoreSearch: true })) ?? fetch(request),
);

async function dropOldBuilds() {
  // An empty cache marks each build that has run. One that only waited is of use to no tab.
  await caches.open(`${cacheNames.precache} ran`);
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const kept = ours.filter((name) => name.endsWith(' ran')).slice(-BUILDS_KEPT);
  const older = ours.slice(0, ours.indexOf(cacheNames.precache));
  const unused = older.filter((name) => !kept.some((mark) => mark.startsWith(name)));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

clientsClaim();
self.addEventListener('activate', (event) => event.waitUntil(dropOldBuilds()));
self.addEventListener('message', ({ data }) => {
  if (data === 'update') void self.skipWaiting();
});
