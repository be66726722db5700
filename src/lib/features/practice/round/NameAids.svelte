<!-- The other forms of somebody's name: their name sign, and the name in their own voice. -->
<script lang="ts">
  import { hasClip } from '$lib/core/people/clips/clips';
  import PlayClip from '$lib/core/people/clips/PlayClip.svelte';
  import SignClip from '$lib/core/people/clips/SignClip.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';

  let { person }: { person: Person } = $props();
  const { id, nameSign } = $derived(person);
  const hasOwnVoice = $derived(hasClip(vault.records, id, 'name'));
</script>

{#if nameSign || hasOwnVoice || hasClip(vault.records, id, 'sign')}
  <div class="row">
    <SignClip {id} />
    {#if nameSign}<p>{m.sign_is({ sign: nameSign })}</p>{/if}
    {#if hasOwnVoice}<PlayClip {id} role="name" label={m.clip_name()} />{/if}
  </div>
{/if}

<style>
  .row {
    column-gap: 14px;
  }
  p {
    flex: 1 1 7rem;
  }
</style>
