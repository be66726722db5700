<!-- One card: try, see the answer, rate it. After a mix-up the answer is the two side by side. -->
<script lang="ts">
  import type { Rating } from '$lib/core/people/tries';
  import Citation from '$lib/features/notes/Citation.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import { factsBehind, factsOn } from '../cards/card-facts';
  import { contrastInWords, contrastOf } from '../cards/contrast';
  import type { PracticeCard } from '../cards/deck';
  import { labelAmong, labelledChoices, type NameChoice } from '../cards/name-answers';
  import { logTry } from '../log';
  import type { Scope } from '../scope';
  import Attempt from './Attempt.svelte';
  import Card from './Card.svelte';
  import CardFacts from './CardFacts.svelte';
  import CardPicture from './CardPicture.svelte';
  import NameAids from './NameAids.svelte';
  import Ratings from './Ratings.svelte';
  import type { RoundAnswer } from './round';
  import SideBySide from './SideBySide.svelte';
  import { sidesOf, type GivenAnswer } from './sides';

  interface Props {
    card: PracticeCard;
    /** Whether the card leaves out clothes and place. */
    isLasting: boolean;
    scope: Scope;
    /** Tells the round that the answer is open, so that a seating plan can show its names. */
    onreveal: () => void;
    ondone: (answer: RoundAnswer, looksDiffer: boolean) => void;
  }
  let { card, isLasting, scope, onreveal, ondone }: Props = $props();

  let guess = $state.raw<GivenAnswer>();
  /** Whose names are offered. They are drawn once, so that none changes place under the thumb. */
  let offeredIds = $state.raw<string[]>();
  let isStoring = false;

  const id = $props.id();
  const { person } = $derived(card);
  const { deck } = $derived(scope);
  const sides = $derived(sidesOf(card, scope));
  const offered = $derived(
    offeredIds && labelledChoices(offeredIds.flatMap((one) => deck.personOf(one) ?? [])),
  );
  const other = $derived(deck.personOf(guess?.takenFor));
  const contrast = $derived(other && contrastOf(person, other, deck.people));
  const answer = $derived(other ? labelAmong(person, [other]) : sides.answer);
  const verdict = $derived.by(() => {
    if (guess?.agreement === 'right') return m.practice_right();
    if (!guess?.answer) return '';
    const said = sides.wrongVerdict({ answer: guess.answer });
    return guess.agreement === 'close' ? `${m.practice_close()} ${said}` : said;
  });
  const aloud = $derived.by(() => {
    if (!guess)
      return [
        sides.heading,
        sides.seat ?? '',
        ...sides.clues,
        ...(offered ?? []).map(({ label }) => label),
      ];
    if (other && contrast) return [verdict, answer, ...contrastInWords(contrast, [person, other])];
    return [verdict, answer, card.from === 'note' ? '' : person.note];
  });

  function reveal(made: GivenAnswer): void {
    guess = made;
    onreveal();
  }

  function offer(): void {
    offeredIds = sides.choices?.(vault.records).map((choice) => choice.person.id);
  }

  function pick({ person: picked, label }: NameChoice): void {
    if (picked.id === person.id) reveal({ agreement: 'right' });
    else reveal({ agreement: 'wrong', answer: label, takenFor: picked.id });
  }

  function rate(rating: Rating): Promise<void> {
    const made = { id: card.id, rating, takenFor: other?.id };
    const looksDiffer = contrast?.looksDiffer ?? true;
    return save(async () => {
      if (isStoring) return;
      isStoring = true;
      await logTry(card, rating, made.takenFor).finally(() => (isStoring = false));
      ondone(made, looksDiffer);
    });
  }
</script>

{#snippet answered()}
  {#key guess}
    <div
      class={['answer', { brief: other }]}
      role="group"
      aria-labelledby="{id}-verdict {id}-name"
      tabindex="-1"
      {@attach takeFocus}
    >
      <p id="{id}-verdict" class="soft small">{verdict}</p>
      <p id="{id}-name" class="name" lang={languageOf(answer)}>{answer}</p>
    </div>
  {/key}
{/snippet}

<Card label={sides.heading} {aloud}>
  {#snippet picture()}
    {#if card.from !== 'note' && !other}
      <CardPicture card={guess ? { ...card, drawn: person } : card} />
    {/if}
  {/snippet}
  {#snippet head()}
    {#if card.from === 'note'}
      <h2 class="soft small">{sides.heading}</h2>
    {:else if guess}
      {@render answered()}
    {:else}
      <h2>{sides.heading}</h2>
      {#if sides.seat}<p class="soft small">{sides.seat}</p>{/if}
      {#if isLasting}<p class="soft small">{m.practice_lasting()}</p>{/if}
    {/if}
  {/snippet}

  {#if card.from === 'note'}
    <p class="name question" lang={languageOf(card.question.prompt)}>{card.question.prompt}</p>
    {#if guess}{@render answered()}<Citation question={card.question} />{/if}
  {:else if other && contrast}
    <NameAids {person} />
    <SideBySide pair={[person, other]} {contrast} showsPhotos={card.from === 'photo'} />
  {:else if guess}
    <NameAids {person} />
    <CardFacts {card} facts={factsBehind(card, deck.people)} />
  {:else}
    <CardFacts {card} facts={factsOn(card)} />
  {/if}
</Card>

{#if guess}
  <Ratings {guess} onrate={rate} onclaim={() => (guess = { agreement: 'right' })} />
{:else}
  <Attempt
    field={sides.field}
    {offered}
    onoffer={sides.choices && offer}
    ontyped={(typed) => reveal({ ...sides.judge(typed), answer: typed, isTyped: true })}
    onpicked={pick}
    onthought={() => reveal({})}
  />
{/if}

<style>
  .question {
    font-size: var(--text-large);
    line-height: 1.35;
  }
  .answer {
    animation: appear 240ms ease-out;
    scroll-margin-top: 10rem;
  }
  .answer .name {
    font-size: 1.625rem;
  }
  .brief .name {
    font-size: var(--text-large);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
