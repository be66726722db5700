/** The worker's side of the bridge. See ../open-ears.ts for the other. */
import { expose } from 'comlink';
import { downloadModels } from '../../../platform/offline/download';
import type { Ears } from '../ears';
import { loadEars } from './load-ears';

async function unzip(zipped: ArrayBuffer): Promise<Uint8Array> {
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** This script lies in the same folder as the models. */
const loading = downloadModels(new URL('.', location.href).href, () => undefined).then((files) =>
  loadEars((name) => unzip(files(name))),
);

expose({
  detect: async (sound) => (await loading).detect(sound),
  read: async (sound) => (await loading).read(sound),
} satisfies Ears);
