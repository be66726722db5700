<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Select from '$lib/ui/forms/Select.svelte';
  import type { Person, PersonId } from '../person';
  type Listed = Pick<Person, 'id' | 'name' | 'note'> & Partial<Pick<Person, 'sample'>>;

  interface Props {
    label: string;
    people: readonly Listed[];
    value: PersonId;
  }
  let { label, people, value = $bindable() }: Props = $props();

  /** The note tells two people of one name apart. */
  function optionFor({ id, name, note, sample }: Listed): { value: string; label: string } {
    const about = sample ? m.sample_label() : note;
    return { value: id, label: about ? `${name} (${about})` : name };
  }
</script>

<Select
  {label}
  {value}
  options={[{ value: '', label: m.data_remove_pick() }, ...people.map(optionFor)]}
  onpick={(id) => (value = id)}
/>
