<!-- The one question that best splits the people who fit, answered by one tap. -->
<script lang="ts">
  import type { TraitQuestion } from '$lib/core/traits/compare';
  import Figure from '$lib/core/traits/figure/Figure.svelte';
  import { chipLabel, traitLabel } from '$lib/core/traits/labels';
  import { gatherTraits, valuesOf, type Trait, type TraitKind } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';
  import Chip from '$lib/ui/Chip.svelte';

  interface Props {
    question: TraitQuestion | undefined;
    onanswer: (answer: Trait) => void;
    onunsure: (kind: TraitKind) => void;
  }
  let { question, onanswer, onunsure }: Props = $props();

  const WORDING: Record<TraitKind, () => string> = {
    who: m.find_ask_who,
    age: m.find_ask_age,
    height: m.find_ask_height,
    build: m.find_ask_build,
    hairColour: m.find_ask_hair_colour,
    hairLength: m.find_ask_hair_length,
    hairForm: m.find_ask_hair_form,
    headwear: m.find_ask_headwear,
    beard: m.find_ask_beard,
    glasses: m.find_ask_glasses,
    aid: m.find_ask_aid,
  };

  const id = $props.id();

  /**
   * The answers that fit somebody, in the closed list's order, so that each keeps its place. Where
   * only one does, all are offered, since the user may be looking at somebody without it.
   */
  function answersTo({ kind, values }: TraitQuestion): Trait[] {
    return valuesOf(kind)
      .filter((value) => values.length === 1 || values.includes(value))
      .map((value) => ({ kind, value }));
  }
</script>

<div class={{ asking: question }} role={question && 'group'} aria-labelledby={question && id}>
  <p {id} class="name" aria-live="polite">{question && WORDING[question.kind]()}</p>
  {#if question}
    {const { kind } = $derived(question)}
    <span class="unsure"><Chip onclick={() => onunsure(kind)}>{m.find_not_sure()}</Chip></span>
    <div class="answers">
      {#each answersTo(question) as answer (kind + answer.value)}
        <button type="button" aria-label={traitLabel(answer)} onclick={() => onanswer(answer)}>
          <span aria-hidden="true"><Figure traits={gatherTraits([answer])} size={40} /></span>
          {chipLabel(answer)}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .asking {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin: 2px -6px 6px;
    padding: 0 6px 6px;
    border: 1px solid transparent;
    border-radius: var(--card-radius);
    background: var(--indigo-wash);
  }
  p {
    flex: 1 1 8rem;
  }
  .asking p {
    padding: 6px 0 6px 8px;
  }
  .unsure > :global(.chip) {
    padding-inline: 8px;
    border-color: transparent;
    color: var(--indigo);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .answers {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 4px;
  }
  button {
    display: grid;
    flex: 1 1 auto;
    justify-items: center;
    align-content: start;
    gap: 3px;
    padding: 6px 4px 4px;
    border: 1px solid var(--outline);
    border-radius: 14px;
    background: var(--raised);
    font-size: 0.875rem;
    line-height: 1.25;
    cursor: pointer;
  }
  button span {
    display: flex;
    overflow: hidden;
    border-radius: 25%;
  }
  /* On a phone the last touch counts as a hover, and would seem to answer the next question. */
  @media (hover: hover) {
    button:hover {
      border-color: var(--indigo);
    }
  }
</style>
