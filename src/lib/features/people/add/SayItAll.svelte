<!-- Words that fill in the other fields as they are typed, and where each clause went. -->
<script lang="ts">
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tick, untrack } from 'svelte';
  import * as v from 'valibot';
  import type { Place } from '$lib/core/introductions/filing';
  import { fieldsOf } from '$lib/core/introductions/introduction';
  import { readParagraph } from '$lib/core/introductions/paragraph';
  import { cuesOf, LIMITS } from '$lib/core/people/details';
  import { keepTypingOnPage } from '$lib/core/people/drafts/keep-typing';
  import LooksFields from '$lib/core/people/looks/LooksFields.svelte';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { tidy } from '$lib/platform/i18n/text';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import { FieldFiller } from './field-filler';
  import FiledClauses from './FiledClauses.svelte';
  import type { AddingFlow } from './flow.svelte';
  import { movesAfter, readSentence, SENTENCE_LIMIT } from './sentence';

  let { flow = $bindable() }: { flow: AddingFlow } = $props();

  const MOST_NAMES = 5;

  const { details } = $derived(flow);
  const sentence = $derived(flow.sentence.value);
  const read = $derived(readSentence(sentence));
  const fits = $derived(sentence.text.trim().length <= SENTENCE_LIMIT);
  const people = $derived(readParagraph(sentence.text).filter(({ name }) => name));
  const names = $derived(read.names.slice(0, MOST_NAMES));
  const isName = (name: string): boolean => name.toLowerCase() === tidy(details.name).toLowerCase();

  const texts = $derived([details.whereMet, ...cuesOf(details)]);
  /** A field that is too long must be in view, since only there can it say so. */
  const overflows = $derived(
    tidy(details.note).length > LIMITS.note || texts.some((text) => tidy(text).length > LIMITS.cue),
  );
  const hasWords = $derived(!!details.note || texts.some(Boolean));
  // Words that no clause shows, such as those of a helper's card, start in view for checking.
  let isEditing = $state(untrack(() => hasWords && !sentence.text));
  $effect(() => {
    if (overflows) isEditing = true;
  });

  function fillIn(): void {
    const filler = new FieldFiller(sentence.filling);
    sentence.name = filler.typedName(details);
    if (fits) filler.fillIn(details, fieldsOf(read));
  }

  function say(text: string): void {
    sentence.text = text;
    if (!text.trim()) sentence.moves = [];
    fillIn();
  }

  function pick(name: string): void {
    new FieldFiller(sentence.filling).typeName(details, name);
    fillIn();
  }

  function move(at: number, place: Place): void {
    const clause = read.clauses[at];
    sentence.moves = movesAfter(sentence, at, place);
    if (place === 'name') pick(clause?.text ?? '');
    else if (clause?.place === 'name' && isName(clause.text)) pick('');
    else fillIn();
  }

  const list = keepTypingOnPage('list', v.string(), '');

  /** Moves the words to "Add a list", and takes back what they filled in here. */
  async function addAsList(): Promise<void> {
    list.value = `${list.value}\n${sentence.text}`.trim();
    say('');
    await tick();
    await flow.store();
    await go('/app/list/#preview', { replaceState: true });
  }
</script>

<DictationField
  label={m.sentence()}
  hint={m.sentence_hint({ limit: SENTENCE_LIMIT })}
  rows={3}
  limit={SENTENCE_LIMIT}
  bind:value={() => sentence.text, say}
/>
{#if people.length > 1}
  <Notice tone="news">{m.sentence_several()}</Notice>
  <Button icon={ListPlus} onclick={() => save(addAsList)}>{m.sentence_as_list()}</Button>
{/if}
{#if fits && read.clauses.length > 0}
  {#if !names.every(isName)}
    <div class="row" role="group" aria-label={m.sentence_which_name()}>
      <span aria-hidden="true">{m.sentence_which_name()}</span>
      {#each names as name (name)}
        <Chip pressed={isName(name)} onclick={() => pick(name)}>{name}</Chip>
      {/each}
    </div>
  {/if}
  <p class="soft small" role="status">{m.sentence_check()}</p>
  <FiledClauses clauses={read.clauses} onmove={move} />
{/if}
{#if isEditing || hasWords}
  <Collapsible
    title={m.sentence_edit()}
    icon={Pencil}
    bind:open={() => isEditing, (open) => (isEditing = open || overflows)}
  >
    <DictationField
      label={m.note()}
      bind:value={flow.details.note}
      limit={LIMITS.note}
      autocapitalize="none"
    />
    <DictationField
      label={m.where_met()}
      bind:value={flow.details.whereMet}
      limit={LIMITS.whereMet}
    />
    <LooksFields bind:looks={flow.details} />
  </Collapsible>
{/if}
