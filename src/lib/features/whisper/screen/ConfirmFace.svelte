<!-- Offers "Yes, that's Sam" for a "Could be", beside the photos that Sam agreed to. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { PHOTOS } from '$lib/core/people/faces/photos';
  import { findPerson } from '$lib/core/people/people';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { WhisperSession } from '../session.svelte';

  const PHOTOS_SHOWN = 3;

  let { session }: { session: WhisperSession } = $props();

  const { learner } = $derived(session);
  const id = $derived((learner.offer ?? learner.confirmed)?.person);
  const person = $derived(id && findPerson(id));
</script>

{#if id && person}
  <div data-about={id}>
    {#await vault.load(PHOTOS, id) then crops}
      {#each crops?.slice(0, PHOTOS_SHOWN) ?? [] as src, index (index)}
        <img {src} alt={m.photo_number({ number: index + 1 })} />
      {/each}
    {:catch}{/await}
    {#if learner.offer}
      <Button icon={Check} onclick={() => save(() => learner.confirm())}>
        {m.learn_yes({ name: person.name })}
      </Button>
    {:else}
      <Button icon={Undo} onclick={() => save(() => session.dispute(person))}>
        {m.learn_undo()}
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    --control: 44px;
    display: flex;
    align-items: center;
    gap: 4px;
  }

  img {
    width: 44px;
    height: 44px;
    border-radius: 50%;
    object-fit: cover;
  }

  div > :global(.button) {
    flex: 1;
    padding: 0 10px;
    font-size: inherit;
  }
</style>
