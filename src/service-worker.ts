/// <reference lib="webworker" />
/** Serves the site from one cache for each release. The page registers it after "I understand". */
import { keepModels } from '$lib/downloads/keep-models';
import { cacheNames } from '$lib/offline/cache-names';
import type { Release } from '$lib/offline/release';

declare const self: ServiceWorkerGlobalScope;
/** scripts/site/list-release.ts puts this before the built worker. */
declare const HALO_RELEASE: Release;

const { base, version, shell, models } = HALO_RELEASE;
const names = cacheNames(base);
const SHELL = names.shell(version);
/** The caches that outlive a release, and the folder that each is filled from. */
const MODEL_FOLDERS = new Map([
  [names.models, `${base}/models/`],
  [names.speech, `${base}/speech/`],
]);

async function install(): Promise<void> {
  const cache = await caches.open(SHELL);
  await Promise.all(
    shell.map(async (path) => {
      // A name with a hash in it means the same file as in the last release.
      const kept = path.includes('/immutable/') && (await caches.match(path, { ignoreVary: true }));
      await (kept ? cache.put(path, kept) : cache.add(new Request(path, { cache: 'no-cache' })));
    }),
  );
  if (!self.registration.active) return;
  // What worked offline before an update must work after it.
  for (const [name, folder] of MODEL_FOLDERS) {
    if (await caches.has(name)) await keepModels(new URL(folder, location.href).href, name);
  }
}

async function dropOldReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (MODEL_FOLDERS.has(name)) await dropOldModels(await caches.open(name));
    else if (name.startsWith(names.prefix) && name !== SHELL) await caches.delete(name);
  }
}

async function dropOldModels(cache: Cache): Promise<void> {
  for (const request of await cache.keys()) {
    if (!models.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}

/** Only ever reads: a worker that a wipe has unregistered lives on for a while. */
async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const isFolder = request.mode === 'navigate' && shell.includes(`${url.pathname}/`);
  if (isFolder) return Response.redirect(`${url.pathname}/${url.search}`);
  // Workers read models from their caches themselves, but the speech worker's own script is in one.
  const cacheName = models.includes(url.pathname) ? names.speech : SHELL;
  return (await caches.match(url.pathname, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);
// The only message is the user's tap on Reload.
self.addEventListener('message', () => self.skipWaiting());
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope))
    event.respondWith(respond(event.request));
});
