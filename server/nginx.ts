import { cachingFor, IMMUTABLE_FOLDERS, SECURITY_HEADERS } from './headers';

/**
 * The media type of each file extension. They are spelt out because Debian's list lacks `mjs` and
 * `webmanifest`, and with `nosniff` a browser refuses a script of the wrong type.
 */
const TYPES = {
  'text/html': 'html',
  'text/css': 'css',
  'text/plain': 'txt',
  'text/javascript': 'js mjs',
  'application/json': 'json',
  'application/manifest+json': 'webmanifest',
  'application/wasm': 'wasm',
  'image/png': 'png',
  'image/svg+xml': 'svg',
  'font/woff2': 'woff2',
};

function block(heading: string, lines: string[]): string[] {
  return [`${heading} {`, ...lines.map((line) => `  ${line}`), '}'];
}

/**
 * The `add_header` lines for a path. An nginx block that sets one header inherits none, so each
 * block lists them all.
 */
function headersFor(path: string): string[] {
  return Object.entries({ ...SECURITY_HEADERS, 'Cache-Control': cachingFor(path) }).map(
    ([name, value]) => `add_header ${name} "${value}" always;`,
  );
}

/** What goes inside nginx's `server` block to serve `folder`, which was built for `base`. */
export function nginxConfig(folder: string, base: string): string {
  return [
    '# Halo, for a server block. Made by `npm run nginx-config`: run it again with each release.',
    ...(base
      ? block(`location = ${base}`, ['absolute_redirect off;', `return 302 ${base}/;`])
      : []),
    ...block(`location ^~ ${base}/`, [
      `alias ${JSON.stringify(folder.replace(/\/*$/, '/'))};`,
      'index index.html;',
      `error_page 404 ${base}/404.html;`,
      '# A folder with no page in it.',
      `error_page 403 =404 ${base}/404.html;`,
      'absolute_redirect off;',
      'gzip_static on;',
      'gzip_vary on;',
      'charset utf-8;',
      'default_type application/octet-stream;',
      ...block(
        'types',
        Object.entries(TYPES).map((pair) => `${pair.join(' ')};`),
      ),
      ...headersFor('/'),
      ...IMMUTABLE_FOLDERS.flatMap((path) => block(`location ${base}${path}`, headersFor(path))),
    ]),
  ].join('\n');
}
