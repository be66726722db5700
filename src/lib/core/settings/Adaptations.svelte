<script lang="ts">
  import { save } from '$lib/platform/vault/saving.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { ADAPTATIONS } from './adaptations';
  import { changeSettings, settings } from './settings';
</script>

{#each ADAPTATIONS as { icon, label, hint, isOn, change } (label)}
  <Toggle
    role="switch"
    {icon}
    label={label()}
    hint={hint()}
    bind:checked={() => isOn(settings), (on) => save(() => changeSettings(change(on)))}
  />
{/each}
