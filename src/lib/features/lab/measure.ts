import { SAMPLE_NAMES } from '$lib/core/people/person';
import type { SampleTemplates } from '$lib/core/people/samples/sample-templates';
import type { Face } from '$lib/engines/face/reading';
import { FrameMatcher } from '$lib/engines/recognition/frame-matcher';
import { scoreOf } from '$lib/engines/recognition/template';
import { DEFAULT_STRICTNESS } from '$lib/engines/recognition/thresholds';
import type { Known } from '$lib/engines/recognition/verdict';
import type { LabFace } from './recording';

/**
 * Gives a function from each read's faces to the numbers that the lab keeps of them. Every face is
 * scored against the sample people, but only a drawn one can be taken for one of them.
 */
export function measurer(
  templates: SampleTemplates,
  areDrawn: boolean,
): (faces: readonly Face[]) => LabFace[] {
  const matcher = new FrameMatcher();
  const samples = SAMPLE_NAMES.flatMap((id): Known | [] => {
    const template = templates[id];
    if (!template) return [];
    return { id, template, strictness: DEFAULT_STRICTNESS, hold: null, sought: areDrawn };
  });
  const scoresOf = ({ fingerprint }: Face): LabFace['scores'] =>
    Object.fromEntries(samples.map(({ id, template }) => [id, scoreOf(fingerprint, template)]));

  return (faces) => {
    const scores = faces.map(scoresOf);
    return matcher.match(faces, samples).map(({ match, ...face }, index) => {
      const id = SAMPLE_NAMES.find((name) => name === match?.id);
      return {
        ...face,
        scores: scores[index] ?? {},
        claim: match && id ? { ...match, id } : null,
      };
    });
  };
}
