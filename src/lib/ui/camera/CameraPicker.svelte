<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { listCameras } from '$lib/platform/device/camera.svelte';
  import Choice from '../Choice.svelte';

  let { camera = $bindable() }: { camera: string } = $props();
  let devices = $state.raw<MediaDeviceInfo[]>([]);

  $effect(() => void listCameras().then((found) => (devices = found)));
</script>

<Choice
  label={m.camera()}
  hint={m.camera_hint()}
  options={[
    { value: 'environment', label: m.camera_rear() },
    { value: 'user', label: m.camera_front() },
    ...devices.map(({ deviceId, label }) => ({ value: deviceId, label })),
  ]}
  bind:value={camera}
/>
