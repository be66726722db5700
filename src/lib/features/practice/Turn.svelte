<!-- One card: try, see the answer, rate it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Rotate from '@lucide/svelte/icons/rotate-ccw';
  import { hasClip } from '$lib/core/people/clips/clips';
  import PlayClip from '$lib/core/people/clips/PlayClip.svelte';
  import SignClip from '$lib/core/people/clips/SignClip.svelte';
  import type { Person } from '$lib/core/people/person';
  import { RATINGS, type Rating } from '$lib/core/people/tries';
  import type { Agreement } from '$lib/core/words/compare';
  import Citation from '$lib/features/notes/Citation.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatList } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import ActionBar from '$lib/ui/ActionBar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import Notice from '$lib/ui/Notice.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import Attempt from './Attempt.svelte';
  import type { PracticeCard } from './cards';
  import { logTry } from './log';
  import Prompt from './Prompt.svelte';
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

  /**
   * The user's try, once it is made. It is empty for an answer that was only thought, which can't
   * be judged.
   */
  let tried = $state.raw<{ answer?: string; agreement?: Agreement; typed?: boolean }>();

  let storing = false;

  const id = $props.id();
  const sides = $derived(sidesOf(card, people));
  const isClose = $derived(tried?.typed && tried.agreement === 'close');
  const verdict = $derived.by(() => {
    if (tried?.agreement === 'right') return m.practice_right();
    if (!tried?.answer) return '';
    const said = sides.wrongVerdict({ answer: tried.answer });
    return isClose ? `${m.practice_close()} ${said}` : said;
  });
  const aloud = $derived(
    tried ? [verdict, sides.answer, sides.detail] : [sides.heading, ...sides.clues],
  );

  function judge(answer: string, typed: boolean): void {
    tried = { answer, typed, agreement: sides.judge(answer) };
  }

  async function rate(rating: Rating): Promise<void> {
    await save(async () => {
      if (storing) return;
      storing = true;
      await logTry(card, rating).finally(() => (storing = false));
      ondone(rating);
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
    {#if card.from === 'note'}
      <Citation question={card.question} />
    {:else}
      {#if card.person.nameSign}<p>{m.sign_is({ sign: card.person.nameSign })}</p>{/if}
      <SignClip id={card.id} />
      {#if hasClip(vault.records, card.id, 'name')}
        <PlayClip id={card.id} role="name" label={m.clip_name()} />
      {/if}
    {/if}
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

{#if !tried}
  <div class="stack controls">
    <Attempt
      field={sides.field}
      names={sides.choices()}
      ontyped={(answer) => judge(answer, true)}
      onpicked={(answer) => judge(answer, false)}
      onthought={() => (tried = {})}
    />
  </div>
{:else}
  <ActionBar>
    {#if tried.agreement && tried.agreement !== 'right'}
      <div class="pair">
        <Button icon={Rotate} tone={isClose ? 'plain' : 'main'} onclick={() => rate('missed')}>
          {m.practice_missed()}
        </Button>
        {#if tried.typed}
          <Button icon={Check} onclick={() => (tried = { agreement: 'right' })}>
            {m.practice_was_right()}
          </Button>
        {/if}
      </div>
    {:else}
      <div class="ratings" role="group" aria-label={m.practice_how()}>
        {#each RATINGS as rating (rating)}
          {const { icon, label } = $derived(RATING_BUTTONS[rating])}
          <Button {icon} onclick={() => rate(rating)}>{label()}</Button>
        {/each}
      </div>
    {/if}
  </ActionBar>
{/if}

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
  .ratings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: 8px;
  }
  .ratings :global(.button) {
    flex-direction: column;
    gap: 2px;
    padding: 8px 4px;
    border-radius: var(--card-radius);
    font-size: var(--text-small);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
