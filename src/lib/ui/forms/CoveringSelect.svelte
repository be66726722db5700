<!--
  An unseen drop-down that covers its positioned parent, so that a tap on a whole row or chip opens
  the browser's own list. Like Select, it goes on showing `value` until the parent takes a pick.
-->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    labels: Record<Value, () => string>;
    onpick: (value: Value) => void;
  }

  let { label, value, options, labels, onpick }: Props = $props();

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const picked = select.value as Value;
    select.value = value;
    onpick(picked);
  }
</script>

<select aria-label={label} {value} onchange={pick}>
  {#each options as option (option)}<option value={option}>{labels[option]()}</option>{/each}
</select>

<style>
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: var(--raised);
    opacity: 0;
    cursor: pointer;
  }
</style>
