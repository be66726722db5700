/** Puts the app's own face pipeline within reach of benchmarks and tests. Not part of the site. */
import { openFaceReader } from '../../src/lib/engines/face/open-reader';
import type { FaceReader } from '../../src/lib/engines/face/reader';
import type { Backend } from '../../src/lib/engines/face/reading';
import { findLive, findToAdd } from './find-face';
import { openMatchedReader } from './matched-reader';
import { paint } from './paint';
import { enterRace } from './race';
import { paintLoop } from './scenes';

const harness = {
  openFaceReader,
  enterRace,
  findLive,
  findToAdd,
  openMatchedReader,
  paint,
  paintLoop,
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
