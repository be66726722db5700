<script lang="ts">
  import CameraOff from '@lucide/svelte/icons/camera-off';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { m } from '$lib/paraglide/messages';
  import type { CameraProblem } from '$lib/platform/device/camera.svelte';
  import Button from '../Button.svelte';
  import Notice from '../Notice.svelte';
  import { CAMERA_PROBLEM_TEXT } from './problem-text';

  let { problem, onretry }: { problem: CameraProblem; onretry: () => void } = $props();
</script>

<Notice tone="error" icon={CameraOff}>{CAMERA_PROBLEM_TEXT[problem]()}</Notice>
<div class="pair">
  <Button icon={RotateCw} tone="main" onclick={onretry}>{m.try_again()}</Button>
  <Button icon={LifeBuoy} to="/app/help/#camera">{m.help()}</Button>
</div>
