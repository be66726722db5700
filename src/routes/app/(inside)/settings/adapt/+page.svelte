<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Adaptations from '$lib/settings/Adaptations.svelte';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.adapt_title()} back="/app/settings/"><Adaptations /></Screen>
