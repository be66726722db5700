<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { updatePerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { strictnessOptions } from '$lib/core/settings/strictness';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Section from '$lib/ui/Section.svelte';
  import OwnBuzzPicker from './OwnBuzzPicker.svelte';

  let { person }: { person: Person } = $props();
  const change = (changes: Partial<Person>): Promise<void> =>
    save(() => updatePerson(person.id, changes));
</script>

<Section title={m.whisper_mode()}>
  {#if person.isChild}
    <Notice>{m.held_child()}</Notice>
  {:else if person.lookAlike}
    <Notice>{m.held_look_alike()}</Notice>
  {/if}
  <Toggle
    role="switch"
    label={m.never_whisper()}
    hint={m.never_whisper_hint()}
    bind:checked={() => person.neverWhisper, (neverWhisper) => change({ neverWhisper })}
  />
  <OwnBuzzPicker {person} />
  <div class="extra">
    <Toggle
      role="switch"
      label={m.hold_at_maybe()}
      hint={m.hold_at_maybe_hint()}
      bind:checked={() => person.holdAtMaybe, (holdAtMaybe) => change({ holdAtMaybe })}
    />
    <Toggle
      role="switch"
      label={m.last_seen()}
      hint={m.last_seen_hint()}
      bind:checked={
        () => person.keepLastSeen, (keepLastSeen) => change({ keepLastSeen, lastSeen: null })
      }
    />
    {#if person.lastSeen}<p>{m.last_seen_on({ day: formatDay(person.lastSeen) })}</p>{/if}
    <Collapsible title={m.advanced()} icon={SlidersHorizontal}>
      <Choice
        label={m.strictness()}
        options={[{ value: null, label: m.strictness_as_settings() }, ...strictnessOptions()]}
        bind:value={() => person.strictness, (strictness) => change({ strictness })}
      />
    </Collapsible>
  </div>
</Section>
