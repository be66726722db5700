<!-- The looks of somebody who has just been added. They are stored as they are tapped or typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CUE_KINDS, detailsOf, LIMITS } from '$lib/core/people/details';
  import { saveLooks } from '$lib/core/people/looks/change-looks';
  import LooksFields from '$lib/core/people/looks/LooksFields.svelte';
  import type { Person } from '$lib/core/people/person';
  import { save } from '$lib/platform/vault/saving.svelte';

  let { person }: { person: Person } = $props();

  const { id } = untrack(() => person);
  let looks = $state(untrack(() => detailsOf(person)));
  let saved = untrack(() => detailsOf(person));

  // Only what was changed here is sent, and a cue that is too long waits in its field.
  $effect(() => {
    const typed = detailsOf(looks);
    const changed = CUE_KINDS.filter(
      (kind) => typed.cues[kind] !== saved.cues[kind] && typed.cues[kind].length <= LIMITS.cue,
    );
    const isTapped = JSON.stringify(typed.tappedTraits) !== JSON.stringify(saved.tappedTraits);
    saved = typed;
    if (changed.length === 0 && !isTapped) return;
    const cues = Object.fromEntries(changed.map((kind) => [kind, typed.cues[kind]]));
    const tappedTraits = isTapped ? typed.tappedTraits : undefined;
    untrack(() => void save(() => saveLooks(id, { cues, tappedTraits })));
  });
</script>

<LooksFields bind:looks />
