<!-- The end of a round: who to look at again, with each pair that was mixed up side by side. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import type { Person } from '$lib/core/people/person';
  import ClosedQuestion from '$lib/features/notes/ClosedQuestion.svelte';
  import { m } from '$lib/paraglide/messages';
  import { dayOf } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import ActionBar from '$lib/ui/ActionBar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import { contrastOf } from '../cards/contrast';
  import LeftOut from '../LeftOut.svelte';
  import { planFor } from '../plan';
  import { namesAList, type Scope } from '../scope';
  import { endRound, startAnotherRound } from './keep-round';
  import type { RoundState } from './round';
  import SideBySide from './SideBySide.svelte';

  let { round, scope }: { round: RoundState; scope: Scope } = $props();

  const { deck } = $derived(scope);
  const pairs = $derived.by(() => {
    const all = round.toLookAt.flatMap(({ id, takenFor }): [Person, Person][] => {
      const [person, other] = [deck.personOf(id), deck.personOf(takenFor)];
      return person && other ? [[person, other]] : [];
    });
    const isSame = (one: Person[], other: Person[]): boolean =>
      one.every((person) => other.includes(person));
    return all.filter((pair) => pair === all.find((first) => isSame(first, pair)));
  });
  const others = $derived(
    [...new Set(round.toLookAt.map(({ id }) => id))]
      .filter((id) => !pairs.flat().some((person) => person.id === id))
      .flatMap((id) => scope.cardOf(id) ?? []),
  );
  const isAList = $derived(namesAList(scope.fragment));
  const hasMore = $derived.by(() => {
    const { due, unmet, later } = planFor(scope.cards, vault.records, dayOf());
    return due.length + unmet.length + (isAList ? later.length : 0) > 0;
  });
</script>

<h2 tabindex="-1" {@attach takeFocus}>
  {pairs.length + others.length > 0 ? m.practice_look_again() : m.practice_round_over()}
</h2>
<ul class="stack">
  {#each pairs as pair (pair.map(({ id }) => id).join())}
    <li class="card">
      <SideBySide {pair} contrast={contrastOf(...pair, deck.people)} size={64} />
    </li>
  {/each}
  {#each others as card (card.id)}
    {#if card.from === 'note'}
      <li class="card">
        <p class="soft small">{m.notes_note_title({ name: card.person.name })}</p>
        <ClosedQuestion question={card.question} />
      </li>
    {:else}
      <li><PersonRow person={card.person} to="/app/person/#{card.id}" /></li>
    {/if}
  {/each}
</ul>
{#if isAList}<LeftOut {scope} />{/if}
<ActionBar>
  {#if hasMore}
    <Button icon={Play} onclick={() => startAnotherRound(scope)}>{m.practice_another()}</Button>
  {/if}
  <Button icon={Check} tone="main" onclick={endRound}>{m.done()}</Button>
</ActionBar>

<style>
  h2 {
    margin-block: 0.5rem;
    scroll-margin-top: 10rem;
  }
  ul {
    gap: 0.5rem;
  }
</style>
