/**
 * Crowding is the score that two unrelated faces can be expected to have. It is near 0 for most
 * faces, and up to 0.2 for those that the model tells apart less well. Thresholds rise with it, so
 * that they mean the same in every community.
 */
import { REFERENCE_MEANS } from './reference-means';
import { scoreOf, type Template } from './template';
import { CROWDING } from './thresholds';

/**
 * A part of the fingerprints' space in which unrelated faces lie close together, given by the mean
 * of many people from there. It is a property of the model, and not an ancestry.
 */
export type CrowdedRegion = Template;

/** The regions that Halo ships. A benchmark passes others, made without the people that it tests. */
export const REGIONS: readonly CrowdedRegion[] = REFERENCE_MEANS.map((mean) =>
  Float32Array.from(mean),
);

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/**
 * Estimates crowding as how much two faces resemble the user's other people, on average. This
 * estimate needs no regions.
 */
function crowdingAmong(a: Template, b: Template, others: readonly Template[]): number {
  const sum = sumOf(others.map((other) => scoreOf(a, other) + scoreOf(b, other)));
  return sum / (2 * Math.max(1, others.length));
}

/**
 * The part of two faces' score that comes from lying in the same regions, beyond chance:
 *
 *     Σ max(0, a·u) × max(0, b·u) − chance, over the regions u.
 *
 * It holds even if the user knows nobody else from there. The regions are nearly at right angles to
 * each other, so their parts add up.
 */
function crowdingIn(a: Template, b: Template, regions: readonly CrowdedRegion[]): number {
  const depthIn = (region: CrowdedRegion, face: Template): number =>
    Math.max(0, scoreOf(face, region));
  return sumOf(regions.map((region) => depthIn(region, a) * depthIn(region, b))) - CROWDING.chance;
}

/**
 * The crowding of two faces: the larger of the two estimates, up to a cap. It is never below 0, so
 * it never lowers a threshold.
 */
export function crowdingOf(
  a: Template,
  b: Template,
  others: readonly Template[],
  regions: readonly CrowdedRegion[],
): number {
  const crowding = Math.max(0, crowdingAmong(a, b, others), crowdingIn(a, b, regions));
  return Math.min(crowding, CROWDING.most);
}
