/**
 * The bundler's chunks for the two pages that a visit starts on. Left alone, it makes a file for
 * each set of screens that share a module: fifty for the landing page, and a hundred more for the
 * app's first screen. One file compresses a fifth better.
 */
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

const ROUTES = resolve('src/routes');

function filesStartingWith(prefix: string, folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith(prefix))
    .map((name) => normalizePath(join(folder, name)));
}

/** The layouts and error pages of a folder, and of each folder above it. */
function filesAround(folder: string): string[] {
  const own = [...filesStartingWith('+layout', folder), ...filesStartingWith('+error', folder)];
  return folder === ROUTES ? own : [...own, ...filesAround(dirname(folder))];
}

/** A chunk of the files that SvelteKit loads for a route. The bundler adds all that they import. */
function chunkOfRoute(name: string, routeId: string): Rolldown.CodeSplittingGroup {
  const folder = resolve(ROUTES, `.${routeId}`);
  if (!existsSync(join(folder, '+page.svelte'))) {
    throw new Error(`The chunk "${name}" is made for the route ${routeId}, which has no page.`);
  }
  const files = new Set([...filesStartingWith('+page', folder), ...filesAround(folder)]);
  return { name, test: (id) => files.has(id) };
}

/** A module that several need goes to the first. */
export const ROUTE_CHUNKS = [
  chunkOfRoute('landing', '/'),
  chunkOfRoute('first-screen', '/app/(inside)'),
  // People loads its list once there is somebody, and that should take one request.
  { name: 'directory', test: /people\/directory\/Directory\.svelte$/ },
];
