/** What a person is matched by. */
import { isUsable, similarity, weightedMean } from '../face/fingerprint';
import { FINGERPRINT_LENGTH, type Fingerprint } from '../face/reading';

/**
 * The mean of somebody's fingerprints. It points at how they look, and its length says how well
 * their photos agree: nearly 1 for photos from one sitting, about 0.9 for photos years apart.
 */
export type Template = Float32Array;

/** The shortest usable template. Even five photos of five different people give more than this. */
const LEAST_AGREEMENT = 0.3;
/** The longest usable template: 1, with room for rounding. */
const MOST_AGREEMENT = 1.01;

/**
 * A cache of each template's agreement, which matching needs several times for every person and
 * face.
 */
const agreements = new WeakMap<Template, number>();

export function agreementOf(template: Template): number {
  const agreement = agreements.get(template) ?? Math.sqrt(similarity(template, template));
  agreements.set(template, agreement);
  return agreement;
}

/** The cosine of two templates or fingerprints: 1 for the same picture, near 0 for two people. */
export const scoreOf = (a: Template, b: Template): number =>
  similarity(a, b) / (agreementOf(a) * agreementOf(b));

export function isUsableTemplate(template: Template): boolean {
  const agreement = agreementOf(template);
  return (
    template.length === FINGERPRINT_LENGTH &&
    agreement >= LEAST_AGREEMENT &&
    agreement < MOST_AGREEMENT
  );
}

/** The mean of a person's usable fingerprints, or null if they make no usable template. */
export function templateOf(fingerprints: readonly Fingerprint[]): Template | null {
  const mean = weightedMean(fingerprints.filter(isUsable));
  return isUsableTemplate(mean) ? mean : null;
}
