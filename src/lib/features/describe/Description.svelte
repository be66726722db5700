<!--
  The person who is being described: their figure, which is drawn as the user goes, and the chips and
  words that make it. A tap is stored at once, and the words when this person leaves the screen.
-->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import { hintsFor } from '$lib/core/people/display/namesakes';
  import { keepTyping } from '$lib/core/people/drafts/keep-typing';
  import { saveLooks } from '$lib/core/people/looks/change-looks';
  import type { Person } from '$lib/core/people/person';
  import { readTraits } from '$lib/core/traits/read-traits';
  import TraitChips from '$lib/core/traits/TraitChips.svelte';
  import type { TappedTraits } from '$lib/core/traits/traits';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Words from './Words.svelte';
  import { canBeFiled, fileWords, filingOf, noWords, TypedWordsSchema, typingIdOf } from './words';

  interface Props {
    /** Key the component by this person's id. */
    person: Person;
    /** Everybody who is being described, among whom there may be a namesake. */
    people: readonly Person[];
    figureSize: number;
  }
  let { person, people, figureSize }: Props = $props();

  const id = untrack(() => person.id);
  /** It is worked out once, so that no tap changes it. */
  const hint = untrack(() => hintsFor(people).get(id));
  const typing = keepTyping(typingIdOf(id), TypedWordsSchema, noWords());

  /** The latest taps, until the vault has caught up with them. */
  let unsaved = $state.raw<TappedTraits>();
  const filing = $derived(filingOf(person, typing.value));
  const shown = $derived({
    ...person,
    cues: filing.cues,
    tappedTraits: unsaved ?? person.tappedTraits,
  });

  async function storeTaps(tappedTraits: TappedTraits): Promise<void> {
    unsaved = tappedTraits;
    await save(() => saveLooks(id, { tappedTraits }));
    if (unsaved === tappedTraits) unsaved = undefined;
  }

  onDestroy(() => {
    const typed = $state.snapshot(typing.value);
    if (canBeFiled(typed)) void save(() => fileWords(id, typed));
  });
</script>

<div class="description" data-about={id}>
  <div class="who">
    <Avatar person={shown} size={figureSize} figureOnly />
    <div class="names">
      <h2 lang={languageOf(person.name)}>{person.name}</h2>
      {#if hint}<p class="soft small" lang={languageOf(hint)}>{hint}</p>{/if}
    </div>
  </div>
  <TraitChips read={readTraits(shown)} bind:tapped={() => shown.tappedTraits, storeTaps} />
  <Words cues={person.cues} bind:typed={typing.value} clauses={filing.clauses} />
</div>

<style>
  .description {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  /* The name stays in view under the picture, while the chips scroll. */
  .who {
    position: sticky;
    top: var(--pinned-above, 0);
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    margin: -4px -8px;
    padding: 4px 8px;
    background: var(--ground);
  }
  .names {
    flex: 1 1 6rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  /* It is only there to tell two of one name apart. */
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.25;
  }
</style>
