<script lang="ts">
  import Adaptations from '$lib/core/settings/Adaptations.svelte';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.adapt_title()} back="/app/settings/"><Adaptations /></Screen>
