import type { FaceReader } from '$lib/face/reader';
import type { Fingerprint } from '$lib/face/reading';
import { SAMPLE_NAMES, type SampleName } from '$lib/people/person';
import { templateOf, type Template } from '$lib/recognition/template';
import { samplePhotos } from './photos';

export type SampleTemplates = Partial<Record<SampleName, Template | null>>;

const made: SampleTemplates = {};

/** Fingerprints the sample people as anybody is: from three photos, through the real models. */
export async function sampleTemplates(reader: FaceReader): Promise<SampleTemplates> {
  for (const sample of SAMPLE_NAMES) {
    if (made[sample]) continue;
    const fingerprints: Fingerprint[] = [];
    for (const photo of await samplePhotos(sample)) {
      const [face] = await reader.examine(photo);
      if (face) fingerprints.push(face.fingerprint);
    }
    made[sample] = templateOf(fingerprints);
  }
  return made;
}
