<!-- One person whom a file would add, change or remove, and the questions that this raises. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { confirmTheySaidYes } from '$lib/core/people/confirmations';
  import { sampleDetails } from '$lib/core/people/samples/sample-details';
  import type { Settlement } from '$lib/features/joining/joining';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import { actionsFor, type Action, type Arrival } from './arrivals';
  import { actionOf, type Choices } from './choices';
  import ConflictChoice from './ConflictChoice.svelte';
  import Differences from './Differences.svelte';

  let { arrival, choices = $bindable() }: { arrival: Arrival; choices: Choices } = $props();

  const CLASH_QUESTIONS = { name: m.clash_name, face: m.clash_face };
  const CLASH_ANSWERS: Partial<Record<Action, () => string>> = {
    skip: m.clash_leave_out,
    merge: m.list_same_person,
    add: m.list_somebody_else,
  };

  const { person, state, clash, into, differences = [], conflicts = [] } = $derived(arrival);
  const { id } = $derived(person);
  const action = $derived(actionOf(arrival, choices));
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

  function tick(isTicked: boolean): void {
    const other = actionsFor(arrival).find((one) => one !== 'skip');
    choices.actions[id] = isTicked ? other : 'skip';
  }

  function settle(path: string, way: Settlement): void {
    choices.settled[id] = { ...choices.settled[id], [path]: way };
  }

  async function askForYes(): Promise<void> {
    if (await confirmTheySaidYes(person)) choices.saidYesAgain.push(id);
  }
</script>

{#snippet who()}
  <div>
    <p class="name" lang={languageOf(name)}>{name}</p>
    <p class="soft small" lang={languageOf(about)}>{about}</p>
  </div>
{/snippet}

{#if arrival.withdrew && !choices.saidYesAgain.includes(id)}
  {@render who()}
  <p>{m.restore_withdrew({ name })}</p>
  <Button icon={Check} onclick={askForYes}>{m.restore_said_yes_again()}</Button>
{:else if clash}
  {@render who()}
  <Choice
    label={CLASH_QUESTIONS[clash.same]({ name: clash.rival.name })}
    hint={clash.rival.note ? m.clash_here({ note: clash.rival.note }) : ''}
    options={actionsFor(arrival).map((value) => ({ value, label: CLASH_ANSWERS[value]?.() ?? '' }))}
    bind:value={() => action, (chosen) => (choices.actions[id] = chosen)}
  />
{:else if into}
  {@render who()}
  <p>{m.restore_merged({ name: into.name })}</p>
{:else}
  <Toggle label={name} hint={about} bind:checked={() => action !== 'skip', tick} />
  {#if arrival.isContested}
    <p>{state === 'removed-here' ? m.restore_changed_there() : m.restore_changed_here()}</p>
  {:else if state === 'changed' && action !== 'skip'}
    {#if differences.length > 0}
      <Differences {differences} />
    {:else if conflicts.length === 0}
      <p class="soft small">{m.restore_small_changes()}</p>
    {/if}
    {#each conflicts as conflict (conflict.path)}
      <ConflictChoice
        {conflict}
        bind:way={
          () => choices.settled[id]?.[conflict.path] ?? conflict.ways[0],
          (way) => settle(conflict.path, way)
        }
      />
    {/each}
  {/if}
{/if}
