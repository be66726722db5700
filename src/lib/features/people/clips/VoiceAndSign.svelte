<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { untrack } from 'svelte';
  import { CLIP_ROLES } from '$lib/core/people/clips/clips';
  import { LIMITS } from '$lib/core/people/details';
  import { describeNameSign } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import ClipRow from './ClipRow.svelte';

  let { person }: { person: Person } = $props();

  const id = $derived(person.id);
  /** The name sign's description as it was typed. What is stored has no space at its end. */
  let typed = $derived(id && untrack(() => person.nameSign));

  function describe(nameSign: string): void {
    typed = nameSign;
    if (nameSign.trim().length <= LIMITS.cue) void save(() => describeNameSign(id, nameSign));
  }
</script>

<Collapsible title={m.voice_and_sign()} icon={Hand}>
  {#each CLIP_ROLES as role (role)}<ClipRow {person} {role} />{/each}
  <Field
    label={m.sign_words()}
    hint={m.sign_words_hint()}
    limit={LIMITS.cue}
    autocapitalize="none"
    bind:value={() => typed, describe}
  />
</Collapsible>
