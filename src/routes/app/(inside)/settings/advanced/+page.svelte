<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { ADVANCED } from '$lib/ui/navigation/destinations';
  import Menu from '$lib/ui/navigation/Menu.svelte';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.advanced()} back="/app/settings/"><Menu items={ADVANCED} /></Screen>
