<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { settings } from '$lib/settings/settings';
  import { PREFERENCES, SAFEKEEPING, SUPPORT } from '$lib/ui/destinations';
  import Menu from '$lib/ui/Menu.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import WipeButton from '$lib/wipe/WipeButton.svelte';
</script>

<Screen title={m.tab_settings()}>
  <Toggle role="switch" label={m.pause()} hint={m.pause_hint()} bind:checked={settings.paused} />
  {#each [PREFERENCES, SAFEKEEPING, SUPPORT] as group (group)}
    <Menu items={group.filter(({ extra }) => !(extra && settings.simpleMode))} />
  {/each}
  <WipeButton />
</Screen>
