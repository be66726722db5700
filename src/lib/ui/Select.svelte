<!-- One of many options. It shows `value` whatever is picked, so that the owner can say no. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    options: readonly { value: string; label: string }[];
    onpick: (value: string) => void;
  }

  let { label, value, options, onpick }: Props = $props();
  const id = $props.id();

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const picked = select.value;
    select.value = value;
    onpick(picked);
  }
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} {value} onchange={pick}>
    {#each options as option, index (index)}<option value={option.value}>
        {option.label}
      </option>{/each}
  </select>
</div>

<style>
  label {
    font-weight: 700;
  }
  select {
    display: block;
    width: 100%;
    min-height: var(--control);
    margin-top: 0.375rem;
    padding-inline: 1em;
    border: 1.5px solid var(--edge);
    border-radius: var(--pill);
    background: var(--raised);
    box-shadow: var(--machined);
    text-overflow: ellipsis;
  }
</style>
