<!-- Picks a buzz pattern that stands for this person alone. -->
<script lang="ts">
  import { everybody, updatePerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { buzz, OWN_BUZZES, type OwnBuzz } from '$lib/platform/device/buzz';
  import { playCode } from '$lib/platform/device/sound/tones';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Select from '$lib/ui/forms/Select.svelte';

  let { person }: { person: Person } = $props();

  const labelOf = (code: OwnBuzz): string =>
    code
      .split('-')
      .map((length) => (length === 'long' ? m.buzz_long() : m.buzz_short()))
      .join(' · ');
  const free = $derived(
    OWN_BUZZES.filter(
      (code) => code === person.ownBuzz || !everybody().some(({ ownBuzz }) => ownBuzz === code),
    ),
  );

  function pick(value: string): void {
    const ownBuzz = free.find((code) => code === value) ?? null;
    if (ownBuzz && !buzz(ownBuzz)) void playCode(ownBuzz);
    void save(() => updatePerson(person.id, { ownBuzz }));
  }
</script>

<Select
  label={m.own_buzz()}
  value={person.ownBuzz ?? ''}
  options={[
    { value: '', label: free.length > 0 ? m.own_buzz_none() : m.own_buzz_taken() },
    ...free.map((code) => ({ value: code, label: labelOf(code) })),
  ]}
  onpick={pick}
/>
