import * as v from 'valibot';
import { MANIFEST_FILE, ManifestSchema } from './manifest';

export interface Part {
  url: string;
  bytes: number;
}

export const sizeOf = (parts: readonly Part[]): number =>
  parts.reduce((sum, { bytes }) => sum + bytes, 0);

function bodyOf({ ok, status, body, url }: Response): ReadableStream<Uint8Array> {
  if (!ok || !body) throw new Error(`${url} answered with status ${status}`);
  return body;
}

export async function readManifest(folderUrl: string): Promise<{ name: string; parts: Part[] }[]> {
  const body = bodyOf(await fetch(new URL(MANIFEST_FILE, folderUrl)));
  const { files } = v.parse(ManifestSchema, await new Response(body).json());
  return files.map(({ name, parts }) => ({
    name,
    parts: parts.map(({ path, bytes }) => ({ url: new URL(path, folderUrl).href, bytes })),
  }));
}

/**
 * One whole part, from the offline copy if there is one, with its bytes counted as they come. It keeps
 * its headers, which give a script its type and its security policy.
 */
export async function fetchCounted(
  { url, bytes }: Part,
  onBytes: (count: number) => void,
): Promise<Response> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // A page that isn't on HTTPS has no caches, and can still run the demo.
  const response = (await globalThis.caches?.match(url)) ?? (await fetch(url));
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
  const count = (bytes: number): void => onProgress(Math.min(1, (received += bytes) / total));

  const contents = new Map<string, ArrayBuffer>();
  await Promise.all(
    files.map(async ({ name, parts }) => {
      const pieces = await Promise.all(
        parts.map(async (part) => (await fetchCounted(part, count)).arrayBuffer()),
      );
      contents.set(name, await new Blob(pieces).arrayBuffer());
    }),
  );
  return (name) => {
    const data = contents.get(name);
    if (!data) throw new Error(`${MANIFEST_FILE} doesn't list ${name}`);
    return data;
  };
}
