import { faceReadiness } from '$lib/core/people/faces/face-readiness.svelte';
import { knownPeople } from '$lib/core/people/faces/known-people';
import { agreedTemplate } from '$lib/core/people/faces/likeness';
import type { Person } from '$lib/core/people/person';
import { settings } from '$lib/core/settings/settings';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { centreOf } from '$lib/engines/face/geometry';
import { MOST_FACES, type Box, type SeenFace } from '$lib/engines/face/reading';
import { judgeGroupPhoto } from '$lib/engines/recognition/group-photo';
import { NO_MATCH, type Verdict } from '$lib/engines/recognition/verdict';

export interface NumberedFace {
  number: number;
  box: Box;
  verdict: Verdict;
}

/** Largest first. It takes over the photo and closes it. */
export async function facesIn(photo: ImageBitmap): Promise<SeenFace[]> {
  const reader = await faceModels.reader();
  await faceReadiness.prepare(reader);
  return reader.readGroup(photo);
}

/** From left to right. Today's list plays no part, since a photo may be from any day. */
export function numberFaces(faces: readonly SeenFace[], people: readonly Person[]): NumberedFace[] {
  const shown = faces
    .slice(0, MOST_FACES.inPhoto)
    .sort((a, b) => centreOf(a.box).x - centreOf(b.box).x);
  const known = knownPeople(people, {
    templateFor: agreedTemplate,
    strictness: settings.strictness,
    eventMode: false,
  });
  const verdicts = judgeGroupPhoto(shown, known);
  return shown.map(({ box }, index) => ({
    number: index + 1,
    box,
    verdict: verdicts[index] ?? NO_MATCH,
  }));
}
