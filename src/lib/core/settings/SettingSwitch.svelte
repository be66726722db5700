<script lang="ts">
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import type { Settings } from './schema';
  import { saveSettings, settings } from './settings';

  type OnOrOff = {
    [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
  }[keyof Settings];

  let { name, label, hint }: { name: OnOrOff; label: string; hint?: string } = $props();
</script>

<Toggle
  role="switch"
  {label}
  {hint}
  bind:checked={() => settings[name], (on) => saveSettings({ [name]: on })}
/>
