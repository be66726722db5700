<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { listDevices } from '$lib/platform/device/media-devices';
  import Choice from '../forms/Choice.svelte';

  let { camera = $bindable() }: { camera: string } = $props();
  let devices = $state.raw<MediaDeviceInfo[]>([]);

  $effect(() => void listDevices('camera').then((found) => (devices = found)));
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
