import * as v from 'valibot';
import { isZipped, MANIFEST_FILE, ManifestSchema } from './manifest';

export interface Part {
  url: string;
  bytes: number;
}

export const sizeOf = (parts: readonly Part[]): number =>
  parts.reduce((sum, { bytes }) => sum + bytes, 0);

/**
 * How long a download may go without a byte: long enough for a slow connection to deliver
 * something.
 */
const STALL_MS = 15_000;

export class StalledDownload extends Error {}

/**
 * Runs a download, and aborts it once `onBytes` hasn't been called for a while. A fetch alone would
 * wait for ever.
 */
export async function unlessStalled<T>(
  download: (signal: AbortSignal, onBytes: () => void) => Promise<T>,
): Promise<T> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new StalledDownload('The download stalled')), STALL_MS);
  }
  wait();
  try {
    return await download(stall.signal, wait);
  } catch (error) {
    throw stall.signal.aborted ? stall.signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
}

function bodyOf({ ok, status, body, url }: Response): ReadableStream<Uint8Array> {
  if (!ok || !body) throw new Error(`${url} answered with status ${status}`);
  return body;
}

export async function readManifest(folderUrl: string): Promise<{ name: string; parts: Part[] }[]> {
  const manifest = await unlessStalled(async (signal): Promise<unknown> => {
    const body = bodyOf(await fetch(new URL(MANIFEST_FILE, folderUrl), { signal }));
    return new Response(body).json();
  });
  const { files } = v.parse(ManifestSchema, manifest);
  return files.map(({ name, parts }) => ({
    name,
    parts: parts.map(({ path, bytes }) => ({ url: new URL(path, folderUrl).href, bytes })),
  }));
}

/**
 * Fetches one whole part, from the offline copy if there is one, and counts its bytes as they come.
 * The response keeps its headers, which give a script its type and its security policy.
 */
export async function fetchCounted(
  { url, bytes }: Part,
  onBytes: (count: number) => void,
  signal: AbortSignal,
): Promise<Response> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // A page that isn't on HTTPS has no caches, and can still run the demo.
  const response = (await globalThis.caches?.match(url)) ?? (await fetch(url, { signal }));
  const data = await new Response(bodyOf(response).pipeThrough(counter)).arrayBuffer();
  if (data.byteLength !== bytes)
    throw new Error(`${url} has ${data.byteLength} bytes instead of ${bytes}`);
  return new Response(data, { headers: response.headers });
}

/** Fetches everything in the manifest at once, reporting the share of bytes received. */
export async function downloadModels(
  folderUrl: string,
  onProgress: (share: number) => void,
): Promise<(name: string) => ArrayBuffer> {
  const files = await readManifest(folderUrl);
  const total = sizeOf(files.flatMap(({ parts }) => parts));
  let received = 0;

  const contents = new Map<string, ArrayBuffer>();
  await unlessStalled((signal, onBytes) => {
    function count(bytes: number): void {
      onBytes();
      received += bytes;
      onProgress(Math.min(1, received / total));
    }
    return Promise.all(
      files.map(async ({ name, parts }) => {
        const pieces = await Promise.all(
          parts.map(async (part) => (await fetchCounted(part, count, signal)).arrayBuffer()),
        );
        const file = new Blob(pieces).stream();
        const unzipped = isZipped(name) ? file.pipeThrough(new DecompressionStream('gzip')) : file;
        contents.set(name, await new Response(unzipped).arrayBuffer());
      }),
    );
  });
  return (name) => {
    const data = contents.get(name);
    if (!data) throw new Error(`${MANIFEST_FILE} doesn't list ${name}`);
    return data;
  };
}
