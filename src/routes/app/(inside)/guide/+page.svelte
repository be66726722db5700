<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import {
    ADVANCED,
    GUIDE,
    PREFERENCES,
    SAFEKEEPING,
    SUPPORT,
    TABS,
    TOOLS,
  } from '$lib/ui/navigation/destinations';
  import Menu from '$lib/ui/navigation/Menu.svelte';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.guide_title()} back="/app/settings/">
  {#each [TABS, TOOLS, PREFERENCES, SAFEKEEPING, SUPPORT, ADVANCED] as group (group)}
    <Menu items={group.filter((destination) => destination !== GUIDE)} />
  {/each}
</Screen>
