import type { Shot } from '$lib/core/people/faces/shots';
import { faultOf, type Fault } from '$lib/engines/face/faults';
import { similarity } from '$lib/engines/face/fingerprint';
import type { PhotoFace, Quality } from '$lib/engines/face/reading';
import { isSamePerson } from '$lib/engines/recognition/match';
import { templateOf } from '$lib/engines/recognition/template';

export type FramingFault = 'no-face' | 'two-faces' | Fault;
export type PhotoRefusal = FramingFault | 'cut-off' | 'burnt-out';

/**
 * The largest share of a face that may lie outside the picture. It is low, because landmarks crowd
 * into whatever part of a face is inside.
 */
const MOST_OUTSIDE = 0.05;
/**
 * The largest share of a face that may be overexposed. A shine on the forehead and nose stays well
 * under it.
 */
const MOST_BURNT = 0.25;
/**
 * The similarity threshold for two copies of one picture. Nearly every copy scores over it, even
 * when it was turned, resized or saved in another format. Two photos from one sitting reach 0.97.
 */
const SAME_PICTURE_SCORE = 0.975;

export function framingFault([face, second]: readonly { quality: Quality }[]): FramingFault | null {
  if (!face) return 'no-face';
  return second ? 'two-faces' : faultOf(face.quality);
}

/** Makes a shot from the faces found in one photo, or says why it can't be used. */
export async function judgePhoto(faces: readonly PhotoFace[]): Promise<Shot | PhotoRefusal> {
  const [face, second] = faces;
  if (!face) return 'no-face';
  if (second) return 'two-faces';
  // These two faults are checked first, since either would also pass for darkness, blur or a cover.
  if (face.outsideShare > MOST_OUTSIDE) return 'cut-off';
  if (face.burntShare > MOST_BURNT) return 'burnt-out';
  return (
    faultOf(face.quality) ?? { crop: await dataUrlOf(face.crop), fingerprint: face.fingerprint }
  );
}

export function isSamePicture(a: Shot, b: Shot): boolean {
  return similarity(a.fingerprint, b.fingerprint) >= SAME_PICTURE_SCORE;
}

/**
 * The largest group of shots that show one person, in their order. Of equal groups, the earliest.
 */
export function majorityOf(shots: readonly Shot[]): Shot[] {
  const groups = shots.map((first) =>
    shots.reduce(
      (group, shot) => (shot === first || !belongsWith(group, shot) ? group : [...group, shot]),
      [first],
    ),
  );
  const largest = groups.reduce((best, group) => (group.length > best.length ? group : best), []);
  return shots.filter((shot) => largest.includes(shot));
}

function belongsWith(group: readonly Shot[], { fingerprint }: Shot): boolean {
  const template = templateOf(group.map((shot) => shot.fingerprint));
  return template !== null && isSamePerson(template, fingerprint);
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
