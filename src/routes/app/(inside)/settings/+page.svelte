<script lang="ts">
  import { settings } from '$lib/core/settings/settings';
  import SettingSwitch from '$lib/core/settings/SettingSwitch.svelte';
  import { m } from '$lib/paraglide/messages';
  import { PREFERENCES, SAFEKEEPING, SUPPORT } from '$lib/ui/navigation/destinations';
  import Menu from '$lib/ui/navigation/Menu.svelte';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.tab_settings()} dense>
  <SettingSwitch name="paused" label={m.pause()} hint={m.pause_hint()} />
  {#each [PREFERENCES, SAFEKEEPING, SUPPORT] as group (group)}
    <Menu items={group.filter(({ extra }) => !(extra && settings.simpleMode))} brief />
  {/each}
</Screen>
