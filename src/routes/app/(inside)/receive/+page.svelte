<script lang="ts">
  import ReceiveLink from '$lib/features/consent/links/ReceiveLink.svelte';
  import HelperLink from '$lib/features/people/helper/HelperLink.svelte';
  import SpareCards from '$lib/features/people/helper/SpareCards.svelte';
  import ListPreview from '$lib/features/people/list/ListPreview.svelte';
  import type { ListedPerson } from '$lib/core/people/listed-person';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';

  let all = $state.raw<ListedPerson[]>();
</script>

{#if all}
  <ListPreview people={all} oncancel={() => (all = undefined)} />
{:else}
  <Screen title={m.receive_title()} back="/app/">
    <ReceiveLink />
    <SpareCards onaddall={(people) => (all = people)} />
    <HelperLink />
  </Screen>
{/if}
