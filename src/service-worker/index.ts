/** Serves the site from one cache for each release. The page registers it after "I understand". */
import { cacheNames } from '$lib/platform/offline/cache-names';
import { cacheModels } from '$lib/platform/offline/keep-models';
import type { Release, WorkerMessage } from '$lib/platform/offline/release';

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

/** Finds a file with a hash in its name, which means the same file in every release. */
async function fromAnyRelease(path: string): Promise<Response | undefined> {
  return path.includes('/immutable/') ? caches.match(path, { ignoreVary: true }) : undefined;
}

async function keepShell(): Promise<void> {
  const cache = await caches.open(SHELL);
  if ((await cache.keys()).length === shell.length) return;
  await Promise.all(
    shell.map(async (path) => {
      const kept = await fromAnyRelease(path);
      await (kept ? cache.put(path, kept) : cache.add(new Request(path, { cache: 'no-cache' })));
    }),
  );
}

async function install(): Promise<void> {
  await keepShell();
  if (!self.registration.active) return;
  // What worked offline before an update must work after it.
  for (const [name, folder] of MODEL_FOLDERS) {
    if (await caches.has(name)) await cacheModels(new URL(folder, location.href).href, name);
  }
}

async function dropOldReleases(): Promise<void> {
  const all = await caches.keys();
  for (const name of all) if (MODEL_FOLDERS.has(name)) await dropOldModels(await caches.open(name));
  await dropShellsAmong(all);
}

/** Drops the releases that had to stay for another tab. A later cache is of an update that waits. */
async function dropEarlierShells(): Promise<void> {
  const all = await caches.keys();
  await dropShellsAmong(all.slice(0, all.indexOf(SHELL) + 1));
}

/**
 * Drops other releases' files, but not while a second tab is open. That tab may still run one of
 * them, and load more of its code.
 */
async function dropShellsAmong(cached: string[]): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length > 1) return;
  for (const name of cached) {
    const isShell = name.startsWith(names.prefix) && !MODEL_FOLDERS.has(name);
    if (isShell && name !== SHELL) await caches.delete(name);
  }
}

async function dropOldModels(cache: Cache): Promise<void> {
  for (const request of await cache.keys()) {
    if (!models.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}

/**
 * Answers a request from the caches, or else from the network. It never writes to a cache, because
 * a worker that a wipe has unregistered lives on for a while.
 */
async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const isFolder = request.mode === 'navigate' && shell.includes(`${url.pathname}/`);
  if (isFolder) return Response.redirect(`${url.pathname}/${url.search}`);
  // Workers read models from their caches themselves, but the speech worker's own script is in one.
  const cacheName = models.includes(url.pathname) ? names.speech : SHELL;
  const kept =
    (await caches.match(url.pathname, { cacheName, ignoreVary: true })) ??
    (await fromAnyRelease(url.pathname));
  if (!kept) return fetch(request);
  // Browsers refuse to show a page that came by way of a redirect, but not a copy of one.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);
self.addEventListener('message', (event) => {
  const message = event.data as WorkerMessage;
  if (message === 'reload') event.waitUntil(self.skipWaiting());
  if (message === 'keep')
    event.waitUntil(
      keepShell()
        .then(() => event.ports[0]?.postMessage('kept'))
        .then(dropEarlierShells),
    );
});
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope))
    event.respondWith(respond(event.request));
});
