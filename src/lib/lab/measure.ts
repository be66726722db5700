import type { Face } from '$lib/face/reading';
import { SAMPLE_NAMES } from '$lib/people/person';
import { DEFAULT_STRICTNESS } from '$lib/recognition/thresholds';
import type { Known } from '$lib/recognition/verdict';
import { Witness } from '$lib/recognition/witness';
import { scoreOf } from '$lib/recognition/template';
import type { SampleTemplates } from '$lib/samples/sample-templates';
import type { LabFace } from './recording';

/**
 * Gives a function from each read's faces to the numbers that the lab keeps of them. Every face is
 * scored against the sample people, but only a drawn one can be taken for one of them.
 */
export function measurer(
  templates: SampleTemplates,
  areDrawn: boolean,
): (faces: readonly Face[]) => LabFace[] {
  const witness = new Witness();
  const samples = SAMPLE_NAMES.flatMap((id): Known | [] => {
    const template = templates[id];
    if (!template) return [];
    return { id, template, strictness: DEFAULT_STRICTNESS, hold: null, sought: areDrawn };
  });
  const scoresOf = ({ fingerprint }: Face): LabFace['scores'] =>
    Object.fromEntries(samples.map(({ id, template }) => [id, scoreOf(fingerprint, template)]));

  return (faces) => {
    const scores = faces.map(scoresOf);
    return witness.testify(faces, samples).map(({ claim, ...evidence }, index) => {
      const id = SAMPLE_NAMES.find((name) => name === claim?.id);
      return {
        ...evidence,
        scores: scores[index] ?? {},
        claim: claim && id ? { ...claim, id } : null,
      };
    });
  };
}
