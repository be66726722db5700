<script lang="ts">
  import HelperLink from '$lib/cards/HelperLink.svelte';
  import SpareCards from '$lib/cards/SpareCards.svelte';
  import ReceiveLink from '$lib/links/ReceiveLink.svelte';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.receive_title()} back="/app/">
  <ReceiveLink />
  <SpareCards />
  <HelperLink />
</Screen>
