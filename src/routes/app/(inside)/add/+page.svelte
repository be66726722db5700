<script lang="ts">
  import Adding from '$lib/adding/Adding.svelte';
  import { routeTo } from '$lib/adding/steps';
  import { currentFragment, go } from '$lib/i18n/navigation';
  import { PersonIdSchema } from '$lib/people/person';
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
