<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Select from '$lib/ui/Select.svelte';
  import type { Person, PersonId } from './person';
  interface Props {
    label: string;
    people: readonly Pick<Person, 'id' | 'name' | 'note'>[];
    value: PersonId;
  }
  let { label, people, value = $bindable() }: Props = $props();
</script>

<!-- The note tells two people of one name apart. -->
<Select
  {label}
  {value}
  options={[
    { value: '', label: m.data_remove_pick() },
    ...people.map(({ id, name, note }) => ({
      value: id,
      label: note ? `${name} (${note})` : name,
    })),
  ]}
  onpick={(id) => (value = id)}
/>
