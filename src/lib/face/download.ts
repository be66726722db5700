import * as v from 'valibot';
import { MANIFEST_FILE, ManifestSchema, type ModelFile } from './model-manifest';

/** Gives a downloaded file's bytes. */
export type Downloads = (name: ModelFile) => ArrayBuffer;

async function fetchFile(url: URL, onBytes?: (count: number) => void): Promise<Response> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url.pathname} answered with status ${status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter));
}

/** Fetches everything in the manifest at once, reporting the share of bytes received. */
export async function downloadModels(
  folderUrl: string,
  onProgress: (share: number) => void,
): Promise<Downloads> {
  const manifest = await fetchFile(new URL(MANIFEST_FILE, folderUrl));
  const { files } = v.parse(ManifestSchema, await manifest.json());
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const count = (bytes: number): void => onProgress(Math.min(1, (received += bytes) / total));

  const contents = new Map<string, ArrayBuffer>();
  await Promise.all(
    files.map(async ({ name, path, bytes }) => {
      const data = await (await fetchFile(new URL(path, folderUrl), count)).arrayBuffer();
      if (data.byteLength !== bytes) {
        throw new Error(`${path} has ${data.byteLength} bytes instead of ${bytes}`);
      }
      contents.set(name, data);
    }),
  );
  return (name) => {
    const data = contents.get(name);
    if (!data) throw new Error(`${MANIFEST_FILE} doesn't list ${name}`);
    return data;
  };
}
