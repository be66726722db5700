<!-- One tap notes that the user saw somebody today, and another takes that back. -->
<script lang="ts">
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import Eye from '@lucide/svelte/icons/eye';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import { listTraits } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { dayOf, type Day } from '$lib/platform/time/day';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { CUE_KINDS } from '../details';
  import type { Person } from '../person';
  import { noteSighting } from './change-looks';
  import { traitsOf } from './traits-of';

  interface Props {
    person: Person;
    /** For a row of results. It doesn't show every cue, so it can't confirm them. */
    compact?: boolean;
    /** A control that stands beside the first chip, and stays there when the others appear. */
    beside?: Snippet;
  }
  let { person, compact, beside }: Props = $props();

  const { id, sawOn, cues, lookDates } = $derived(person);
  const isSeen = $derived(sawOn === dayOf());
  const hasOlderLooks = $derived(
    CUE_KINDS.some((kind) => cues[kind] && lookDates.cues[kind] !== dayOf()) ||
      listTraits(traitsOf(person)).some(({ kind }) => lookDates.traits[kind] !== dayOf()),
  );
  const isConfirmed = $derived(lookDates.confirmed === dayOf());

  /** The days that today's taps replaced, which come back if the taps are undone. */
  const replaced: { sawOn?: Day; confirmed?: Day } = {};

  function toggleSeen(): Promise<void> {
    if (isSeen) {
      const confirmed = isConfirmed ? replaced.confirmed : lookDates.confirmed;
      return save(() => noteSighting(id, { sawOn: replaced.sawOn ?? null, confirmed }));
    }
    replaced.sawOn = sawOn ?? undefined;
    return save(() => noteSighting(id, { sawOn: dayOf(), confirmed: lookDates.confirmed }));
  }

  function toggleConfirmed(): Promise<void> {
    if (!isConfirmed) replaced.confirmed = lookDates.confirmed;
    const confirmed = isConfirmed ? replaced.confirmed : dayOf();
    return save(() => noteSighting(id, { sawOn, confirmed }));
  }
</script>

{#if !person.sample}
  <div class="row">
    <Chip icon={Eye} pressed={isSeen} onclick={toggleSeen}>{m.saw_today()}</Chip>
    {@render beside?.()}
    {#if isSeen}
      <Chip icon={Pencil} to="/app/person/edit/#{id}">{m.anything_changed()}</Chip>
      {#if hasOlderLooks && !compact}
        <Chip icon={CheckCheck} pressed={isConfirmed} onclick={toggleConfirmed}>
          {m.looks_the_same()}
        </Chip>
      {/if}
    {:else if sawOn && !compact}
      <span class="soft small">{m.saw_on()}: {formatDay(sawOn)}</span>
    {/if}
  </div>
{/if}
