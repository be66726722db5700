<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { getAbortSignal } from 'svelte';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { captureProblem } from '$lib/platform/device/capture-problem';
  import { listDevices } from '$lib/platform/device/media-devices';
  import {
    closeMicrophone,
    openMicrophone,
    type MicrophoneProblem,
  } from '$lib/platform/device/microphone';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/forms/Select.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { PROBLEM_TEXT } from './problem-text';

  let devices = $state.raw<MediaDeviceInfo[]>([]);
  let problem = $state<MicrophoneProblem>();
  const plugged = $derived(devices.some(({ deviceId }) => deviceId === settings.microphone));

  async function list(): Promise<void> {
    devices = await listDevices('microphone');
  }

  /**
   * Opens a microphone just long enough to list them all, since some browsers name microphones only
   * while one is open. Nothing listens to it.
   */
  async function allowAndList(): Promise<void> {
    try {
      const microphone = await openMicrophone();
      await list().finally(() => closeMicrophone(microphone));
      problem = undefined;
    } catch (error) {
      problem = captureProblem(error);
    }
  }

  $effect(() => {
    void list();
    navigator.mediaDevices?.addEventListener('devicechange', () => void list(), {
      signal: getAbortSignal(),
    });
  });
</script>

<Select
  label={m.recording_microphone()}
  value={plugged ? settings.microphone : ''}
  options={[
    { value: '', label: m.recording_microphone_usual() },
    ...devices.map(({ deviceId, label }) => ({ value: deviceId, label })),
  ]}
  onpick={(microphone) => saveSettings({ microphone })}
/>
{#if devices.length === 0}
  <Button icon={Search} tone="quiet" onclick={allowAndList}>
    {m.recording_find_microphones()}
  </Button>
{/if}
{#if problem}<Notice tone="error">{PROBLEM_TEXT[problem]()}</Notice>{/if}
