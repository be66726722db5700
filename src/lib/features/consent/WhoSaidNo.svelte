<!-- An answer names nobody, so when Halo hasn't got its request, the user says who sent it. -->
<script lang="ts">
  import PersonSelect from '$lib/core/people/display/PersonSelect.svelte';
  import { DRAFT } from '$lib/core/people/drafts/draft';
  import { everybody } from '$lib/core/people/people';
  import type { PersonId } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import RecordNo from './RecordNo.svelte';

  let { onpick }: { onpick: (id: PersonId) => void } = $props();

  const people = $derived(
    [...everybody().filter(({ sample }) => !sample), ...vault.records.all(DRAFT)].filter(
      ({ name }) => name,
    ),
  );
  let pickedId = $state('');
  const picked = $derived(people.find(({ id }) => id === pickedId));
</script>

<Notice tone="error">{m.answer_unplaced()}</Notice>
<PersonSelect label={m.answer_who()} {people} bind:value={pickedId} />
{#if picked}
  <RecordNo name={picked.name} tone="main" onconfirm={() => onpick(picked.id)} />
{/if}
