import { m } from '$lib/paraglide/messages';
import type { StorageProblem } from './errors';

export const PROBLEM_TEXT: Record<StorageProblem, () => string> = {
  insecure: m.storage_insecure,
  full: m.storage_full,
  unavailable: m.storage_unavailable,
  damaged: m.storage_damaged,
  keyless: m.storage_keyless,
  newer: m.storage_newer,
  gone: m.storage_gone,
};
