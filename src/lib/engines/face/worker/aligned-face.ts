/**
 * From a mesh to the crop that gets fingerprinted, and all else that is known of the face by then.
 */
import { boxAround } from '../geometry';
import type { Face } from '../reading';
import { clarityOf } from './clarity';
import { cutOut } from './cut-out';
import { ALIGNED_SIDE, alignedRegionOf, poseOf, type Mesh } from './mesh';
import { mouthOf } from './mouth';
import { cleanUp } from './clean-up';
import type { Pixels } from './runtime/runner';

export interface AlignedFace {
  pixels: Pixels;
  face: Pick<Face, 'box' | 'quality' | 'mouth'>;
}

/** Null for a crop with nothing in it. The quality is that of the face as the camera saw it. */
export function alignFace(picture: ImageBitmap, mesh: Mesh): AlignedFace | null {
  const crop = cutOut(picture, alignedRegionOf(mesh), ALIGNED_SIDE);
  const clarity = clarityOf(crop);
  if (!clarity) return null;
  const { light, detail, isCovered } = clarity;
  // Movement smears one direction only, so the poorer one counts.
  const quality = {
    light,
    isCovered,
    sharpness: Math.min(detail.across, detail.down),
    ...poseOf(mesh),
  };
  return {
    pixels: cleanUp(crop, clarity),
    face: { box: boxAround(mesh), quality, mouth: mouthOf(mesh) },
  };
}
