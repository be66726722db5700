<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Select from '$lib/ui/forms/Select.svelte';
  import type { PersonId } from '../person';
  import { hintsFor, type Named } from './namesakes';

  interface Props {
    label: string;
    people: readonly Named[];
    value: PersonId;
  }
  let { label, people, value = $bindable() }: Props = $props();

  const hints = $derived(hintsFor(people));

  function optionFor({ id, name }: Named): { value: string; label: string } {
    const hint = hints.get(id);
    return { value: id, label: hint ? `${name} (${hint})` : name };
  }
</script>

<Select
  {label}
  {value}
  options={[{ value: '', label: m.data_remove_pick() }, ...people.map(optionFor)]}
  onpick={(id) => (value = id)}
/>
