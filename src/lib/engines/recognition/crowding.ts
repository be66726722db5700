/** Makes one threshold mean the same in every community, from the user's own people alone. */
import { scoreOf, type Template } from './template';
import { CROWDING } from './thresholds';

/**
 * How much two faces resemble the others, on average. It is never below 0, so it never lowers a
 * bar.
 */
export function crowdingOf(a: Template, b: Template, others: readonly Template[]): number {
  const sum = others.reduce((total, other) => total + scoreOf(a, other) + scoreOf(b, other), 0);
  const crowding = sum / (2 * Math.max(1, others.length));
  return Math.min(Math.max(crowding, 0), CROWDING.most);
}
