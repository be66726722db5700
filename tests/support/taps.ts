import fc from 'fast-check';
import { TRAITS } from '$lib/core/traits/traits';

/** Any taps, among them those that take back what Halo read. */
export const anyTaps = fc.record(
  Object.fromEntries(
    Object.entries(TRAITS).map(([kind, values]) => [kind, fc.constantFrom(...values, null)]),
  ),
  { requiredKeys: [], noNullPrototype: true },
);
