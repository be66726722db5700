<script lang="ts">
  import ReceiveLink from '$lib/core/links/ReceiveLink.svelte';
  import type { ListedPerson } from '$lib/core/people/listed-person';
  import HelperLink from '$lib/features/helper/HelperLink.svelte';
  import SpareCards from '$lib/features/helper/SpareCards.svelte';
  import ListPreview from '$lib/features/lists/ListPreview.svelte';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';

  let all = $state.raw<ListedPerson[]>();
</script>

{#if all}
  <ListPreview list={all} onclose={() => (all = undefined)} />
{:else}
  <Screen title={m.receive_title()} back="/app/">
    <ReceiveLink />
    <SpareCards onaddall={(people) => (all = people)} />
    <HelperLink />
  </Screen>
{/if}
