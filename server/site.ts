import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { cachingFor, SECURITY_HEADERS } from './headers';

/** Where a build records the base path that it was made for. */
export const SITE_FILE = '_app/site.json';

export interface Site {
  base: string;
  serve: RequestListener;
}

/** Serves a built site from `folder`, under its base path and with its headers. */
export function openSite(folder: string): Site {
  const { base } = JSON.parse(readFileSync(join(folder, SITE_FILE), 'utf8')) as { base: string };
  const files = sirv(folder, {
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders: (response, path) => response.setHeader('Cache-Control', cachingFor(path)),
  });
  const missingPage = readFileSync(join(folder, '404.html'));

  const serve: RequestListener = (request, response) => {
    response.setHeaders(new Map(Object.entries(SECURITY_HEADERS)));
    const url = request.url ?? '/';
    const notFound = (): void =>
      void response
        .writeHead(404, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' })
        .end(missingPage);
    if (url.startsWith(`${base}/`)) {
      request.url = url.slice(base.length);
      files(request, response, notFound);
    } else if (url === '/' || url === base) {
      response.writeHead(302, { Location: `${base}/` }).end();
    } else {
      notFound();
    }
  };
  return { base, serve };
}
