import type { Shot } from '$lib/core/people/shots';
import { faultOf, type Fault } from '$lib/engines/face/faults';
import type { PhotoFace, Quality } from '$lib/engines/face/reading';
import { isSamePerson } from '$lib/engines/recognition/match';
import { templateOf } from '$lib/engines/recognition/template';

export type FramingFault = 'no-face' | 'two-faces' | Fault;
export type PhotoRefusal = FramingFault | 'somebody-else';

export function framingFault([face, second]: readonly { quality: Quality }[]): FramingFault | null {
  if (!face) return 'no-face';
  return second ? 'two-faces' : faultOf(face.quality);
}

/** Makes a shot from the faces found in one photo, or says why it can't be used. */
export async function judgePhoto(
  faces: readonly PhotoFace[],
  earlier: readonly Shot[],
): Promise<Shot | PhotoRefusal> {
  const [face] = faces;
  const fault = framingFault(faces);
  if (fault || !face) return fault ?? 'no-face';
  const { fingerprint } = face;
  const others = templateOf(earlier.map((shot) => shot.fingerprint));
  if (others && !isSamePerson(others, fingerprint)) return 'somebody-else';
  return { crop: await dataUrlOf(face.crop), fingerprint };
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
