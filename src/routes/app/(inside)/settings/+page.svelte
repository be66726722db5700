<script lang="ts">
  import WipeButton from '$lib/core/lock/wipe/WipeButton.svelte';
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { PREFERENCES, SAFEKEEPING, SUPPORT } from '$lib/ui/destinations';
  import Menu from '$lib/ui/Menu.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
</script>

<Screen title={m.tab_settings()}>
  <Toggle role="switch" label={m.pause()} hint={m.pause_hint()} bind:checked={settings.paused} />
  {#each [PREFERENCES, SAFEKEEPING, SUPPORT] as group (group)}
    <Menu items={group.filter(({ extra }) => !(extra && settings.simpleMode))} />
  {/each}
  <WipeButton />
</Screen>
