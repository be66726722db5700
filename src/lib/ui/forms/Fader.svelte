<!-- A labelled slider that says its value in words. -->
<script lang="ts">
  interface Props {
    label: string;
    /** Changes when the knob is let go, not while it moves. */
    value: number;
    min: number;
    max: number;
    step: number;
    describe: (value: number) => string;
  }

  let { label, value = $bindable(), describe, ...range }: Props = $props();
  let position = $derived(value);
  const id = $props.id();
</script>

<div>
  <div class="row">
    <label for={id}>{label}</label>
    <span class="soft" aria-hidden="true">{describe(position)}</span>
  </div>
  <input
    {id}
    type="range"
    {...range}
    bind:value={position}
    aria-valuetext={describe(position)}
    onchange={() => (value = position)}
  />
</div>

<style>
  .row {
    justify-content: space-between;
  }
  label {
    font-weight: 700;
  }
  input {
    --knob: linear-gradient(var(--on-indigo) 0 0) center / 2px 16px no-repeat var(--indigo);
    display: block;
    width: 100%;
    height: var(--control);
    margin-top: 0.375rem;
    padding: 5px;
    border: 1.5px solid var(--edge);
    border-radius: var(--pill);
    appearance: none;
    background: repeating-linear-gradient(90deg, var(--edge) 0 1px, transparent 0 12px) center /
      calc(100% - 64px) 10px no-repeat var(--sunken);
    box-shadow: var(--milled);
    cursor: pointer;
  }
  /* A browser drops a whole rule that names the other's thumb, so these can't be one. */
  input::-webkit-slider-thumb {
    width: 56px;
    height: 40px;
    border: 1px solid transparent;
    border-radius: var(--pill);
    appearance: none;
    background: var(--knob);
    box-shadow: var(--machined);
  }
  input::-moz-range-thumb {
    width: 56px;
    height: 40px;
    border-radius: var(--pill);
    background: var(--knob);
  }
</style>
