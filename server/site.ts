import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { finished, type Readable } from 'node:stream';
import sirv from 'sirv';
import { cachingFor, SECURITY_HEADERS } from './headers';

/** Where a build records the base path that it was made for. */
export const SITE_FILE = '_app/site.json';

export interface Site {
  base: string;
  serve: RequestListener;
}

/** The base path that the site in `folder` was built for. */
export function baseOf(folder: string): string {
  const file = join(folder, SITE_FILE);
  if (!existsSync(file)) throw new Error(`${folder} holds no built site. Run npm run build.`);
  return (JSON.parse(readFileSync(file, 'utf8')) as { base: string }).base;
}

/** Serves a built site from `folder`, under its base path and with its headers. */
export function openSite(folder: string): Site {
  const base = baseOf(folder);
  const files = sirv(folder, {
    // Looks for each file when it is asked for, since a new build may have replaced it.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders: (response, path) => {
      response.setHeader('Cache-Control', cachingFor(path));
      // sirv would give the models' weights an empty type.
      if (path.endsWith('.bin')) response.setHeader('Content-Type', 'application/octet-stream');
    },
  });
  const missingPage = readFileSync(join(folder, '404.html'));

  const serve: RequestListener = (request, response) => {
    response.setHeaders(new Map(Object.entries(SECURITY_HEADERS)));
    const url = request.url ?? '/';
    const notFound = (): void =>
      void response
        .writeHead(404, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' })
        .end(missingPage);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (url.startsWith(`${base}/`)) {
      request.url = url.slice(base.length);
      // Halo fetches whole files, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      response.once('pipe', (file: Readable) => closeTogether(file, response));
      files(request, response, notFound);
    } else if (url === '/' || url === base) {
      response.writeHead(302, { Location: `${base}/` }).end();
    } else {
      notFound();
    }
  };
  return { base, serve };
}

/**
 * Closes the file when the response ends, and the response when the file fails. sirv only pipes,
 * which leaves the file open when a download breaks off, and throws when a read fails.
 */
function closeTogether(file: Readable, response: ServerResponse): void {
  file.on('error', () => response.destroy());
  finished(response, () => file.destroy());
}
