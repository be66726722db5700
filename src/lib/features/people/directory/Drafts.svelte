<!-- Lists the people whom the user has started to add but not finished. -->
<script lang="ts">
  import { hasYes } from '$lib/core/people/consent/consent';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import type { Draft } from '$lib/core/people/drafts/draft';
  import { isWaiting } from '$lib/features/consent/requests';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  let { drafts }: { drafts: readonly Draft[] } = $props();

  function labelOf(draft: Draft): string {
    if (isWaiting(vault.records, draft.id)) return m.label_waiting();
    return hasYes(draft) && draft.consent?.way === 'link' ? m.way_link() : m.label_unfinished();
  }
</script>

{#if drafts.length > 0}
  <LongList items={drafts} keyOf={({ id }) => id}>
    {#snippet row(draft)}
      <PersonRow
        person={{ ...draft, name: draft.name || m.label_no_name(), sample: null }}
        to="/app/add/#{draft.id}"
        labels={[labelOf(draft)]}
      />
    {/snippet}
  </LongList>
{/if}
