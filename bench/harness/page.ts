/** Puts the app's own face pipeline within reach of benchmarks and tests. Not part of the site. */
import { openFaceReader } from '../../src/lib/engines/face/open-reader';
import type { FaceReader } from '../../src/lib/engines/face/reader';
import type { Backend } from '../../src/lib/engines/face/reading';
import { lookLive, lookToAdd } from './look';
import { paint } from './paint';
import { race } from './race';
import { paintLoop } from './scenes';

const harness = {
  openFaceReader,
  lookLive,
  lookToAdd,
  paint,
  paintLoop,
  race,
  open: (backend?: Backend): Promise<FaceReader> =>
    openFaceReader({ modelsUrl: '/models/', backend }),
  load: async (url: string): Promise<ImageBitmap> =>
    createImageBitmap(await (await fetch(url)).blob()),
};

declare global {
  interface Window {
    harness: typeof harness;
  }
}
window.harness = harness;
