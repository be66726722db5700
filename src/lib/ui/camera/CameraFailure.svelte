<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { CameraProblem } from '$lib/platform/device/camera.svelte';
  import Button from '../Button.svelte';
  import CameraOff from '@lucide/svelte/icons/camera-off';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Notice from '../Notice.svelte';

  let { problem, onretry }: { problem: CameraProblem; onretry: () => void } = $props();

  const TEXT: Record<CameraProblem, () => string> = {
    blocked: m.camera_blocked,
    missing: m.camera_missing,
    busy: m.camera_busy,
    insecure: m.camera_insecure,
    stopped: m.camera_stopped,
    other: m.camera_other,
  };
</script>

<Notice tone="error" icon={CameraOff}>{TEXT[problem]()}</Notice>
<div class="pair">
  <Button icon={RotateCw} tone="main" onclick={onretry}>{m.try_again()}</Button>
  <Button icon={LifeBuoy} to="/app/help/#camera">{m.help()}</Button>
</div>
