<!-- A few steps, one at a time, and then who to look at again. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { hush } from '$lib/platform/device/sound/sound-queue';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import LastDue from '../LastDue.svelte';
  import LeftOut from '../LeftOut.svelte';
  import { namesAList, type Scope } from '../scope';
  import SeatMap from '../seating/SeatMap.svelte';
  import { endRound, keepRound } from './keep-round';
  import NewPerson from './NewPerson.svelte';
  import { afterAnswer, afterStep, type RoundState } from './round';
  import RoundEnd from './RoundEnd.svelte';
  import { sceneOf } from './scenes';
  import TellApart from './TellApart.svelte';
  import Turn from './Turn.svelte';

  let { round, scope }: { round: RoundState; scope: Scope } = $props();

  /** The step whose answer is open. */
  let revealedPlace = $state<number>();

  const { deck, seating } = $derived(scope);
  const scenes = $derived(round.steps.map((step) => sceneOf(step, scope)));
  const place = $derived(scenes.findIndex((scene, at) => scene && at >= round.reached));
  const scene = $derived(scenes[place]);
  const isAList = $derived(namesAList(round.fragment));
  /** With nobody to look at again, and no list to go on with, the Practice screen says the rest. */
  const hasNothingMore = $derived(!scene && !isAList && round.toLookAt.length === 0);

  const progress = $derived.by(() => {
    if (scene?.task !== 'answer') return scene?.task === 'meet' ? m.practice_new() : '';
    if (round.steps[place]?.isRepeat) return m.practice_once_more();
    const cards = scenes.filter((one, at) => one?.task === 'answer' && !round.steps[at]?.isRepeat);
    return m.practice_card_of({ card: cards.indexOf(scene) + 1, total: cards.length });
  });

  function moveOn(next: RoundState): void {
    hush();
    revealedPlace = undefined;
    keepRound(next);
    scrollTo(0, 0);
  }

  $effect(() => {
    if (hasNothingMore) untrack(() => void endRound());
  });
</script>

<Screen title={m.practice_title()} dense wide={!!seating && !!scene}>
  {#if scene}
    <div class="row progress">
      <p class="soft">{progress}</p>
      <Button icon={X} tone="quiet" onclick={endRound}>{m.practice_stop()}</Button>
    </div>
  {/if}
  <LastDue id={round.lastId} />
  {#if scene}
    {#if isAList && round.reached === 0}<LeftOut {scope} />{/if}
    <div class={['step', { seated: seating && scene.task !== 'tell-apart' }]}>
      {#if seating && scene.task !== 'tell-apart'}
        <SeatMap
          plan={seating}
          marked={scene.card.id}
          hidesNames={scene.task === 'answer' && revealedPlace !== place}
        />
      {/if}
      <div class="stack">
        {#key place}
          {#if scene.task === 'meet'}
            <NewPerson
              card={scene.card}
              people={deck.people}
              ondone={() => moveOn(afterStep(round, place))}
            />
          {:else if scene.task === 'answer'}
            <Turn
              card={scene.card}
              isLasting={scene.isLasting}
              {scope}
              onreveal={() => (revealedPlace = place)}
              ondone={(answer, looksDiffer) =>
                moveOn(afterAnswer(round, place, answer, looksDiffer))}
            />
          {:else}
            <TellApart
              person={scene.person}
              other={scene.other}
              people={deck.people}
              onskip={() => moveOn(afterStep(round, place))}
            />
          {/if}
        {/key}
      </div>
    </div>
  {:else if !hasNothingMore}
    <RoundEnd {round} {scope} />
  {/if}
</Screen>

<style>
  .progress {
    justify-content: space-between;
    margin: -0.5rem -10px -0.5rem 0;
  }
  .step {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.625rem;
  }
  .stack {
    flex: 1;
    gap: 0.5rem;
  }
  @media (width >= 56rem) {
    .seated {
      display: grid;
      grid-template-columns: 1fr 26rem;
      gap: 2rem;
    }
  }
</style>
