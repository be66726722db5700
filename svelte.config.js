import adapter from '@sveltejs/adapter-static';
import { readdirSync, readFileSync } from 'node:fs';

const { baseLocale, locales } = JSON.parse(readFileSync('project.inlang/settings.json', 'utf8'));

const routes = readdirSync('src/routes', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('+page.svelte'))
  .map((file) => `/${file}`.replaceAll('\\', '/').replace(/\/\(.*?\)|\+page\.svelte$/g, ''));
const prefixes = locales.map((locale) => (locale === baseLocale ? '' : `/${locale}`));

/** `halo`, `/halo` and `/halo/` all mean `/halo`. */
const base = `/${process.env.BASE_PATH ?? ''}`.replace(/\/+/g, '/').replace(/\/$/, '');

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter({ pages: process.env.BUILD_DIR ?? 'build' }),
    paths: { base, relative: false },
    prerender: {
      entries: prefixes.flatMap((prefix) => routes.map((route) => prefix + route)),
      // Fragments carry ids and payloads, not anchors.
      handleMissingId: 'ignore',
    },
    serviceWorker: { register: false },
  },
};
