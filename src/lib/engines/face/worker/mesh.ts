/** The 468 landmarks of a face, and what follows from them alone. */
import { angleOf, fitRegion, meanOf, regionAround, type Point, type Region } from '../geometry';
import type { Quality } from '../reading';

/** In the picture's pixels. `z` grows away from the camera. */
export interface Landmark extends Point {
  z: number;
}
export type Mesh = readonly Landmark[];

/** Left and right are the viewer's. */
const LANDMARKS = {
  leftEyeOuter: 33,
  leftEyeInner: 133,
  rightEyeInner: 362,
  rightEyeOuter: 263,
  noseTip: 1,
  mouthLeft: 61,
  mouthRight: 291,
  leftEdge: 234,
  rightEdge: 454,
  forehead: 10,
  chin: 152,
};

/** Stands in for a missing landmark, and spoils whatever is worked out from it. */
export const NOWHERE: Landmark = { x: NaN, y: NaN, z: NaN };

/** The side of the aligned crop that the fingerprint model takes. */
export const ALIGNED_SIDE = 112;

const at = (mesh: Mesh, name: keyof typeof LANDMARKS): Landmark => mesh[LANDMARKS[name]] ?? NOWHERE;

/** The upright square that just holds the face. */
export const regionOf = (mesh: Mesh): Region =>
  regionAround(mesh, angleOf(at(mesh, 'leftEyeOuter'), at(mesh, 'rightEyeOuter')));

/** The region that puts the eyes, nose and mouth where the fingerprint model expects them. */
export function alignedRegionOf(mesh: Mesh): Region {
  const leftEye = meanOf([at(mesh, 'leftEyeOuter'), at(mesh, 'leftEyeInner')]);
  const rightEye = meanOf([at(mesh, 'rightEyeOuter'), at(mesh, 'rightEyeInner')]);
  return fitRegion(
    [
      { found: leftEye, wanted: { x: 38.29, y: 51.7 } },
      { found: rightEye, wanted: { x: 73.53, y: 51.5 } },
      { found: at(mesh, 'noseTip'), wanted: { x: 56.03, y: 71.74 } },
      { found: at(mesh, 'mouthLeft'), wanted: { x: 41.55, y: 92.37 } },
      { found: at(mesh, 'mouthRight'), wanted: { x: 70.73, y: 92.2 } },
    ],
    ALIGNED_SIDE,
  );
}

/** A line's length, and the degrees by which it leaves the picture's plane. */
function measure(from: Landmark, to: Landmark): { length: number; slant: number } {
  const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
  return { length, slant: (Math.asin((to.z - from.z) / length) * 180) / Math.PI };
}

export function poseOf(mesh: Mesh): Pick<Quality, 'width' | 'yaw' | 'pitch'> {
  const across = measure(at(mesh, 'leftEdge'), at(mesh, 'rightEdge'));
  const down = measure(at(mesh, 'forehead'), at(mesh, 'chin'));
  return { width: across.length, yaw: across.slant, pitch: down.slant };
}
