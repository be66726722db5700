import type { Downloads } from './model-manifest';
import { Network } from './runtime/network';

/** MediaPipe's full-range BlazeFace, which both cores load. detector.ts reads its output. */
export const detectorNetwork = (downloads: Downloads): Network =>
  new Network('detector', downloads, [-1, 1], ['logits', 'shapes']);
