<!-- The top of a person's screen: their figure, how the user knows them, and their looks. -->
<script lang="ts">
  import { inTodaysClothes } from '$lib/core/people/day-plan';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import { CUE_KINDS } from '$lib/core/people/details';
  import Facts from '$lib/core/people/display/Facts.svelte';
  import { CUE_LABELS, labelsOf } from '$lib/core/people/display/labels';
  import { ageOfLooks } from '$lib/core/people/looks/look-wording';
  import { asCorrected } from '$lib/core/people/looks/overruled';
  import { traitsOf } from '$lib/core/people/looks/traits-of';
  import type { Person } from '$lib/core/people/person';
  import { traitLabel } from '$lib/core/traits/labels';
  import { listTraits } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';
  import { groupedBy } from '$lib/platform/collections/grouped-by';
  import { languageOf } from '$lib/platform/i18n/languages';

  let { person }: { person: Person } = $props();

  const { note, whereMet, cues, lookDates } = $derived(asCorrected(person));
  const dressed = $derived(inTodaysClothes(person));
  const labels = $derived(labelsOf(person));
  /** Traits of one age stand together, so that a new haircut doesn't look as old as the rest. */
  const traitsByAge = $derived(
    groupedBy(listTraits(traitsOf(person)), ({ kind }) => [
      ageOfLooks(lookDates.traits[kind], lookDates),
    ]),
  );
  const facts = $derived(
    [
      ...[...traitsByAge].map(([age, traits]) => ({
        label: m.traits_title(),
        text: traits.map(traitLabel).join(', '),
        age,
      })),
      { label: m.today_wearing(), text: dressed === person ? '' : dressed.cues.clothes },
      ...CUE_KINDS.map((kind) => ({
        label: CUE_LABELS[kind](),
        text: cues[kind],
        age: ageOfLooks(lookDates.cues[kind], lookDates),
      })),
    ].filter(({ text }) => text),
  );
</script>

<div class="who">
  <Avatar person={dressed} size={facts.length > 0 || person.face ? 112 : 72} large />
  <div class="words">
    {#if note}<p class="name" lang={languageOf(note)}>{note}</p>{/if}
    {#if whereMet}
      <p class="soft small">
        {m.where_met()}: <span lang={languageOf(whereMet)}>{whereMet}</span>
      </p>
    {/if}
    {#if labels.length > 0}
      <div class="row">
        {#each labels as label (label)}<span class="tag">{label}</span>{/each}
      </div>
    {/if}
  </div>
</div>
<Facts {facts} />

<style>
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 16px;
    padding-top: 0.25rem;
  }
  .words {
    display: grid;
    flex: 1 1 9rem;
    gap: 0.375rem;
  }
  .name {
    font-weight: 550;
    text-wrap: pretty;
  }
</style>
