<!-- The names of those who have no seat yet. A tap on one seats them. -->
<script lang="ts">
  import type { Person } from '$lib/core/people/person';
  import { fold } from '$lib/core/words/fold';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Chip from '$lib/ui/Chip.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import type { SeatingPlan } from './plan';
  import { seatNamesOf } from './seat-names';

  /** How many names are shown. With more people, a field finds the others. */
  const NAMES_SHOWN = 48;

  let { plan, onpick }: { plan: SeatingPlan; onpick: (person: Person) => void } = $props();

  let query = $state('');
  let list = $state<HTMLElement>();
  const names = $derived(seatNamesOf(plan));
  const shown = $derived(
    plan.unseated.filter(({ name }) => fold(name).includes(fold(query))).slice(0, NAMES_SHOWN),
  );

  /** The name is about to go, so the focus moves to the one beside it. */
  function pick(person: Person, index: number): void {
    const chips = list?.querySelectorAll('button');
    (chips?.[index + 1] ?? chips?.[index - 1])?.focus({ preventScroll: true });
    query = '';
    onpick(person);
  }
</script>

{#if plan.unseated.length > NAMES_SHOWN || query}
  <Field type="search" compact label={m.name()} bind:value={query} />
{/if}
<ul class="row" aria-label={m.seats_unseated()} bind:this={list}>
  {#each shown as person, index (person.id)}
    {const { short, detail } = $derived(names.get(person.id) ?? { short: person.name, detail: '' })}
    <li>
      <Chip onclick={() => pick(person, index)}>
        <span lang={languageOf(person.name)}>
          {short}
          {#if detail}<span class="soft" lang={languageOf(detail)}>({detail})</span>{/if}
        </span>
      </Chip>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 6px;
    align-content: start;
    /* The padding leaves room for a focus ring. */
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
  }
</style>
