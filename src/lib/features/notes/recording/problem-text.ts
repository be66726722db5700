import { m } from '$lib/paraglide/messages';
import type { RecordingProblem } from './recorder.svelte';

export const PROBLEM_TEXT: Record<RecordingProblem, () => string> = {
  blocked: m.recording_blocked,
  missing: m.recording_missing,
  busy: m.recording_busy,
  insecure: m.recording_insecure,
  lost: m.recording_lost,
  other: m.recording_other,
  silence: m.recording_silence,
};
