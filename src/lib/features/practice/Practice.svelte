<!-- The Practice screen: the round that is under way, or else what there is to practise. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addSamples } from '$lib/core/people/samples/samples';
  import { TRIES } from '$lib/core/people/tries';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import { now } from '$lib/platform/time/clock';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { currentDeck } from './cards/current-deck';
  import NoCards from './NoCards.svelte';
  import Overview from './Overview.svelte';
  import { lastWay } from './plan';
  import { currentRound, startRound, startRoundInPlace } from './round/keep-round';
  import Round from './round/Round.svelte';
  import { namesAList, SAMPLES, scopeOf, type Scope } from './scope';

  let way = $state(untrack(() => lastWay(vault.records.all(TRIES))));
  /** The card that was rated last, whose next date is still shown once its round has ended. */
  let lastId = $state<string>();

  const round = $derived(currentRound());
  const asked = $derived(currentFragment());
  const deck = $derived(currentDeck(round?.way ?? way, now()));
  const scopeFor = (fragment: string): Scope => scopeOf(fragment, deck, vault.records);
  const scope = $derived(scopeFor(round?.fragment ?? (namesAList(asked) ? asked : '')));

  function startWithSamples(start: (scope: Scope) => unknown): Promise<void> {
    return save(async () => {
      await addSamples();
      await start(scopeFor(SAMPLES));
    });
  }

  function startAsAsked(fragment: string): void {
    if (fragment === SAMPLES) void startWithSamples(startRoundInPlace);
    else if (scopeFor(fragment).cards.length > 0) void startRoundInPlace(scopeFor(fragment));
  }

  $effect(() => {
    if (asked) untrack(() => startAsAsked(asked));
  });

  // This runs ahead of the round's own effect, which may end it.
  $effect.pre(() => {
    if (round) lastId = round.lastId;
  });
</script>

{#if round}
  <Round {round} {scope} />
{:else if !scope.fragment}
  <Overview {scope} bind:way {lastId} onsamples={() => startWithSamples(startRound)} />
{:else if scope.cards.length === 0}
  <NoCards {scope} />
{/if}
