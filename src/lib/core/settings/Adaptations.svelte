<!-- The switches under "How can Halo help you better?". -->
<script lang="ts">
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import { ADAPTATIONS } from './adaptations';
  import { saveSettings, settings } from './settings';
</script>

{#each ADAPTATIONS as { icon, label, hint, isOn, change } (label)}
  <Toggle
    role="switch"
    {icon}
    label={label()}
    hint={hint()}
    bind:checked={() => isOn(settings), (on) => saveSettings(change(on, settings))}
  />
{/each}
