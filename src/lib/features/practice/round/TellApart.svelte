<!-- Asks for a cue that tells somebody from another. Once one does, the round moves on by itself. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { CUE_KINDS, LIMITS, type CueKind } from '$lib/core/people/details';
  import { CUE_LABELS } from '$lib/core/people/display/labels';
  import { keepTyping } from '$lib/core/people/drafts/keep-typing';
  import { saveLooks } from '$lib/core/people/looks/change-looks';
  import { findPerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { readTraits } from '$lib/core/traits/read-traits';
  import TraitChips from '$lib/core/traits/TraitChips.svelte';
  import { TappedTraitsSchema } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';
  import { tidy } from '$lib/platform/i18n/text';
  import { save } from '$lib/platform/vault/saving.svelte';
  import ActionBar from '$lib/ui/ActionBar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Select from '$lib/ui/forms/Select.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { contrastOf } from '../cards/contrast';
  import { labelAmong } from '../cards/name-answers';
  import Card from './Card.svelte';
  import SideBySide from './SideBySide.svelte';

  interface Props {
    person: Person;
    other: Person;
    people: readonly Person[];
    onskip: () => void;
  }
  let { person, other, people, onskip }: Props = $props();

  /** Only what the user has changed here. The rest follows the person. */
  const ChangesSchema = v.object({
    cues: v.record(v.picklist(CUE_KINDS), v.string()),
    tapped: v.optional(TappedTraitsSchema),
  });
  const { id } = untrack(() => person);
  const changes = keepTyping(`${id}/tell-apart`, ChangesSchema, { cues: {} });

  let kind = $state<CueKind>('voice');
  /** Whether the user has pressed Save, and the two are still alike. */
  let wasNotEnough = $state(false);

  /** The card may show them in today's clothes, which mustn't overwrite the usual ones. */
  const usual = $derived(findPerson(id) ?? person);
  const kinds = $derived(CUE_KINDS.filter((cue) => person.cues[cue] === usual.cues[cue]));
  const cues = $derived({ ...person.cues, ...changes.value.cues });
  const tappedTraits = $derived(changes.value.tapped ?? usual.tappedTraits);
  const described = $derived({ ...person, cues: { ...cues }, tappedTraits });
  const names = $derived({
    name: labelAmong(person, [other]),
    other: labelAmong(other, [person]),
  });
  const question = $derived(m.practice_tell_apart(names));

  /** Keeps a cue that is too long in view, where it is flagged. */
  function showOverlongCue(): void {
    kind = CUE_KINDS.find((cue) => (changes.value.cues[cue]?.length ?? 0) > LIMITS.cue) ?? kind;
  }

  function store(): Promise<void> {
    const written = Object.entries(changes.value.cues).map(([cue, text]) => [cue, tidy(text)]);
    return save(async () => {
      await saveLooks(id, { cues: Object.fromEntries(written), tappedTraits: { ...tappedTraits } });
      changes.discard();
      wasNotEnough = true;
    });
  }
</script>

<Card label={question} aloud={[question]}>
  {#snippet head()}<h2>{question}</h2>{/snippet}
  <SideBySide pair={[described, other]} contrast={contrastOf(described, other, people)} size={64} />
</Card>
<Form check={showOverlongCue} onsubmit={store}>
  <h3>{m.practice_about({ name: names.name })}</h3>
  <TraitChips
    read={readTraits(described)}
    bind:tapped={() => tappedTraits, (tapped) => (changes.value.tapped = tapped)}
  />
  <Select
    label={m.practice_in_words()}
    value={kind}
    options={kinds.map((value) => ({ value, label: CUE_LABELS[value]() }))}
    onpick={(picked) => (kind = picked as CueKind)}
  />
  {#key kind}
    <Field
      label={CUE_LABELS[kind]()}
      bind:value={() => cues[kind], (text) => (changes.value.cues[kind] = text)}
      limit={LIMITS.cue}
      compact
    />
  {/key}
  <ActionBar>
    {#if wasNotEnough}<Notice tone="news">
        {m.practice_still_alike({ other: names.other })}
      </Notice>{/if}
    <Button icon={SkipForward} tone="quiet" onclick={onskip}>{m.skip()}</Button>
    <Button icon={Check} tone="main" type="submit">{m.save()}</Button>
  </ActionBar>
</Form>

<style>
  h2 {
    font-size: 1.1875rem;
  }
  h3 {
    margin-top: 0.5rem;
    font-size: var(--text-body);
  }
</style>
