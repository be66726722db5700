import adapter from '@sveltejs/adapter-static';
import { readdirSync, readFileSync } from 'node:fs';

const { baseLocale, locales } = JSON.parse(readFileSync('project.inlang/settings.json', 'utf8'));

/** Written once, as 404.html, and holds all three languages. */
const NOT_FOUND = '/404';

const routes = readdirSync('src/routes', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('+page.svelte'))
  .map((file) => `/${file}`.replaceAll('\\', '/').replace(/\/\(.*?\)|\+page\.svelte$/g, ''))
  .filter((route) => route !== `${NOT_FOUND}/`);
const prefixes = locales.map((locale) => (locale === baseLocale ? '' : `/${locale}`));

/** `halo`, `/halo` and `/halo/` all mean `/halo`. */
const base = `/${process.env.BASE_PATH ?? ''}`.replace(/\/+/g, '/').replace(/\/$/, '');

/** Search engines and link previews want absolute addresses, which need the site's origin. */
function originOf(/** @type {string} */ address) {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Error(`SITE_URL must be an address such as https://example.org, not "${address}".`);
  }
  const { origin, pathname } = new URL(address);
  const path = pathname.replace(/\/$/, '');
  if (path && path !== base) throw new Error(`SITE_URL ends in ${path}, so set BASE_PATH=${path}.`);
  return origin;
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // SvelteKit's own generated code isn't Halo's to mend.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter({ pages: process.env.BUILD_DIR ?? 'build' }),
    paths: { base, relative: false },
    prerender: {
      entries: [NOT_FOUND, ...prefixes.flatMap((prefix) => routes.map((route) => prefix + route))],
      ...(process.env.SITE_URL && { origin: originOf(process.env.SITE_URL) }),
      // Fragments carry ids and payloads, not anchors.
      handleMissingId: 'ignore',
    },
    serviceWorker: { register: false },
  },
};
