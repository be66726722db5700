<!-- One person in a file, and the question that restoring them raises. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { confirmTheySaidYes } from '$lib/core/people/confirmations';
  import { sampleDetails } from '$lib/core/people/samples/sample-details';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import { actionsFor, type Action, type Arrival } from './arrivals';
  import { isSample } from '../backup/contents';

  interface Props {
    arrival: Arrival;
    action: Action | undefined;
    needsYes: boolean;
    onyes: () => void;
  }

  let { arrival, action = $bindable(), needsYes, onyes }: Props = $props();

  const QUESTIONS = { id: m.clash_id, name: m.clash_name, face: m.clash_face };
  const ANSWERS = { skip: m.clash_keep, replace: m.clash_replace, add: m.clash_keep_both };

  const { person, clash } = $derived(arrival);
  const sample = $derived('sample' in person ? person.sample : null);
  const { name, note } = $derived(
    sample ? sampleDetails(sample) : { ...person, name: person.name || m.label_no_name() },
  );
  const about = $derived(
    sample
      ? m.sample_label()
      : [note, !('sample' in person) && m.label_unfinished(), person.saidNoOn && m.label_said_no()]
          .filter(Boolean)
          .join(' · '),
  );

  async function askForYes(): Promise<void> {
    if (await confirmTheySaidYes(person)) onyes();
  }
</script>

{#snippet who()}
  <div>
    <p class="name" lang={languageOf(name)}>{name}</p>
    <p class="soft small" lang={languageOf(about)}>{about}</p>
  </div>
{/snippet}

{#if needsYes}
  {@render who()}
  <p>{m.restore_withdrew({ name })}</p>
  <Button icon={Check} onclick={askForYes}>{m.restore_said_yes_again()}</Button>
{:else if clash}
  {@render who()}
  <Choice
    label={QUESTIONS[clash.same]({ name: clash.same === 'id' ? name : clash.rival.name })}
    hint={isSample(clash.rival) || !clash.rival.note
      ? ''
      : m.clash_here({ note: clash.rival.note })}
    options={actionsFor(arrival).map((value) => ({ value, label: ANSWERS[value]() }))}
    bind:value={action}
  />
{:else}
  <Toggle
    label={name}
    hint={about}
    bind:checked={() => action === 'add', (ticked) => (action = ticked ? 'add' : 'skip')}
  />
{/if}
