<!-- One card: try, see the answer, rate it, see the next date. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Calendar from '@lucide/svelte/icons/calendar';
  import Check from '@lucide/svelte/icons/check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Rotate from '@lucide/svelte/icons/rotate-ccw';
  import type { Person } from '$lib/core/people/person';
  import { RATINGS, type Rating } from '$lib/core/people/tries';
  import Citation from '$lib/features/notes/Citation.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatDay, formatList } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { takeFocus } from '$lib/ui/focus';
  import Notice from '$lib/ui/Notice.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import Attempt from './Attempt.svelte';
  import type { PracticeCard } from './cards';
  import { logTry, triesOf } from './log';
  import Prompt from './Prompt.svelte';
  import { dueDay } from './schedule';
  import { sidesOf } from './sides';

  interface Props {
    card: PracticeCard;
    people: readonly Person[];
    ondone: (rating: Rating) => void;
  }

  let { card, people, ondone }: Props = $props();

  const RATING_BUTTONS = {
    missed: { icon: Rotate, label: m.practice_missed },
    effort: { icon: Hourglass, label: m.practice_effort },
    knew: { icon: Check, label: m.practice_knew },
  };

  /** An answer that was only thought can't be judged. */
  let tried = $state.raw<{ answer?: string; right?: boolean; typed?: boolean }>();
  let rated = $state<Rating>();
  let storing = false;

  const id = $props.id();
  const sides = $derived(sidesOf(card, people));
  const due = $derived(rated && dueDay(triesOf(card.id)));
  const nextDate = $derived(due ? m.practice_next_on({ day: formatDay(due) }) : '');
  const verdict = $derived.by(() => {
    if (tried?.right) return m.practice_right();
    return tried?.answer ? sides.wrongVerdict({ answer: tried.answer }) : '';
  });
  const aloud = $derived(
    tried ? [verdict, sides.answer, sides.detail, nextDate] : [sides.heading, ...sides.clues],
  );

  function judge(answer: string, typed: boolean): void {
    tried = { answer, typed, right: sides.isRight(answer) };
  }

  async function rate(rating: Rating): Promise<void> {
    await save(async () => {
      if (storing || rated) return;
      storing = true;
      await logTry(card, rating).finally(() => (storing = false));
      rated = rating;
    });
  }
</script>

<section class="card stack on-iron" aria-labelledby="{id}-who" tabindex="-1" {@attach takeFocus}>
  <h2 id="{id}-who" class={card.from === 'note' ? 'soft small' : { unseen: tried }}>
    {sides.heading}
  </h2>
  <Prompt {card} />
  {#if tried}
    {#key tried}
      <div
        class="answer"
        role="group"
        aria-labelledby="{id}-verdict {id}-name"
        tabindex="-1"
        {@attach takeFocus}
      >
        <p id="{id}-verdict" class="soft">{verdict}</p>
        <p id="{id}-name" class="name" lang={languageOf(sides.answer)}>{sides.answer}</p>
        <p lang={languageOf(sides.detail)}>{sides.detail}</p>
      </div>
    {/key}
    {#if card.from === 'note'}<Citation question={card.question} />{/if}
  {/if}
  <HearButton
    text={aloud
      .filter(Boolean)
      .map((part) => part.replace(/(?<![.?।])$/, '.'))
      .join(' ')}
  />
</section>

{#if tried && card.from !== 'note' && card.alsoFits.length > 0}
  <Notice>
    {m.practice_also_fits({ names: formatList(card.alsoFits.map((other) => other.name)) })}
  </Notice>
{/if}

<div class="stack controls">
  {#if !tried}
    <Attempt
      field={sides.field}
      names={sides.choices()}
      ontyped={(answer) => judge(answer, true)}
      onpicked={(answer) => judge(answer, false)}
      onthought={() => (tried = {})}
    />
  {:else if rated}
    {const rating = $derived(rated)}
    <div id="{id}-next"><Notice icon={Calendar}>{nextDate}</Notice></div>
    <Button
      icon={ArrowRight}
      tone="main"
      aria-describedby="{id}-next"
      onclick={() => ondone(rating)}
      {@attach takeFocus}
    >
      {m.continue_on()}
    </Button>
  {:else if tried.right === false}
    <Button icon={Rotate} tone="main" onclick={() => rate('missed')}>
      {m.practice_missed()}
    </Button>
    {#if tried.typed}
      <Button icon={Check} onclick={() => (tried = { right: true })}>
        {m.practice_was_right()}
      </Button>
    {/if}
  {:else}
    <div class="stack controls" role="group" aria-labelledby="{id}-how">
      <p id="{id}-how" class="soft">{m.practice_how()}</p>
      {#each RATINGS.toReversed() as rating (rating)}
        {const { icon, label } = $derived(RATING_BUTTONS[rating])}
        <Button {icon} onclick={() => rate(rating)}>{label()}</Button>
      {/each}
    </div>
  {/if}
</div>

<style>
  section {
    gap: 0.75rem;
    background: var(--ground);
  }
  .answer {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
    animation: appear 240ms ease-out;
  }
  .answer .name {
    font-size: var(--text-title);
  }
  .controls {
    gap: 0.625rem;
    margin-top: auto;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
