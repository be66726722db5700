import type { FaceReader } from '$lib/engines/face/reader';
import type { Fingerprint } from '$lib/engines/face/reading';
import { samplePhotos } from '$lib/engines/portraits/photos';
import { templateOf, type Template } from '$lib/engines/recognition/template';
import { SAMPLE_NAMES, type SampleName } from '../person';

export type SampleTemplates = Partial<Record<SampleName, Template | null>>;

const made: SampleTemplates = {};

/** Fingerprints the sample people as anybody is: from three photos, through the real models. */
export async function sampleTemplates(reader: FaceReader): Promise<SampleTemplates> {
  for (const sample of SAMPLE_NAMES) {
    if (made[sample]) continue;
    const fingerprints: Fingerprint[] = [];
    for (const photo of await samplePhotos(sample)) {
      const [face] = await reader.readPortrait(photo);
      if (face) fingerprints.push(face.fingerprint);
    }
    made[sample] = templateOf(fingerprints);
  }
  return made;
}
