import type { Strictness } from '$lib/engines/recognition/thresholds';
import { m } from '$lib/paraglide/messages';

export function strictnessOptions(): { value: Strictness; label: string }[] {
  return [
    { value: 'careful', label: m.strictness_careful() },
    { value: 'balanced', label: m.strictness_balanced() },
    { value: 'relaxed', label: m.strictness_relaxed() },
  ];
}
