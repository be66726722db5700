import { m } from '$lib/paraglide/messages';
import type { CameraProblem } from '$lib/platform/device/camera.svelte';

export const CAMERA_PROBLEM_TEXT: Record<CameraProblem, () => string> = {
  blocked: m.camera_blocked,
  missing: m.camera_missing,
  busy: m.camera_busy,
  insecure: m.camera_insecure,
  stopped: m.camera_stopped,
  other: m.camera_other,
};
