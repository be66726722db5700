<!--
  A drop-down for one of many options. It goes on showing `value` whatever is picked, so that the
  parent can refuse a pick.
-->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';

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
  <div class="pill">
    <select {id} {value} onchange={pick}>
      {#each options as option, index (index)}
        <option value={option.value}>
          {option.label}
        </option>
      {/each}
    </select><ChevronDown size={22} aria-hidden="true" />
  </div>
</div>

<style>
  label {
    font-weight: 700;
  }
  .pill {
    position: relative;
    display: flex;
    align-items: center;
    margin-top: 0.5rem;
  }
  /* The browser's own arrow would sit in the pill's curve. */
  .pill > :global(svg) {
    position: absolute;
    right: 16px;
    pointer-events: none;
  }
  select {
    appearance: none;
    width: 100%;
    min-height: var(--control);
    padding-inline: 1em 44px;
    border: 1.5px solid var(--edge);
    border-radius: var(--pill);
    background: var(--raised);
    box-shadow: var(--machined);
    text-overflow: ellipsis;
  }
</style>
