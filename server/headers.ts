/**
 * The one source of Halo's headers: the server, `_headers` and each page's meta tag all read it.
 */

/** The hash of the one inline style attribute in SvelteKit's route announcer. */
const ANNOUNCER_STYLE = "'sha256-S8qMpvofolR8Mpjy4kQvEm7m1q8clzU4dfDH0AmvZjo='";

/** The part of the policy that a meta tag can carry too, for hosts that send no headers. */
export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  `style-src 'self' 'unsafe-hashes' ${ANNOUNCER_STYLE}`,
  "img-src 'self' blob: data:",
  "media-src 'self' blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  'Content-Security-Policy': `${PAGE_POLICY}; frame-ancestors 'none'`,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(self), microphone=(self), geolocation=()',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** Files in these folders have a hash of their content in their names. */
export const IMMUTABLE_FOLDERS = ['/_app/immutable/'];
export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';

export function cachingFor(path: string): string {
  return IMMUTABLE_FOLDERS.some((folder) => path.startsWith(folder)) ? CACHE_FOR_EVER : 'no-cache';
}

/** The same headers, in the `_headers` format of Netlify and Cloudflare Pages. */
export function headersFile(base: string): string {
  const rule = (path: string, headers: Readonly<Record<string, string>>): string =>
    [`${base}${path}*`, ...Object.entries(headers).map((pair) => `  ${pair.join(': ')}`), ''].join(
      '\n',
    );
  return [
    rule('/', SECURITY_HEADERS),
    ...IMMUTABLE_FOLDERS.map((folder) => rule(folder, { 'Cache-Control': CACHE_FOR_EVER })),
  ].join('\n');
}
