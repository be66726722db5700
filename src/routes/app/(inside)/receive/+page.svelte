<script lang="ts">
  import ReceiveLink from '$lib/features/consent/links/ReceiveLink.svelte';
  import HelperLink from '$lib/features/people/helper/HelperLink.svelte';
  import SpareCards from '$lib/features/people/helper/SpareCards.svelte';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.receive_title()} back="/app/">
  <ReceiveLink />
  <SpareCards />
  <HelperLink />
</Screen>
