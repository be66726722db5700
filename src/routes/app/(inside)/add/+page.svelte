<script lang="ts">
  import { routeTo } from '$lib/core/people/drafts/steps';
  import { PersonIdSchema } from '$lib/core/people/person';
  import Adding from '$lib/features/people/add/Adding.svelte';
  import { currentFragment, go } from '$lib/platform/i18n/navigation';
  import * as v from 'valibot';

  const [id, asked] = $derived(currentFragment().split('/'));

  // A draft's id is in the address from the start, so that a reload finds it.
  $effect(() => {
    if (!v.is(PersonIdSchema, id))
      void go(routeTo(crypto.randomUUID(), 'name'), { replaceState: true });
  });
</script>

{#if v.is(PersonIdSchema, id)}
  {#key id}<Adding {id} {asked} />{/key}
{/if}
