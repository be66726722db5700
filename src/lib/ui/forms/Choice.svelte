<!-- One of a few options, as a row of pills. -->
<script lang="ts" generics="Value">
  import Check from '@lucide/svelte/icons/check';
  import type { Icon } from '../icon';

  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string; icon?: Icon; lang?: string }[];
    hint?: string;
  }

  let { label, value = $bindable(), options, hint }: Props = $props();
  const id = $props.id();
</script>

<fieldset aria-describedby="{id}-hint">
  <legend>{label}</legend>
  <p id="{id}-hint" class="soft small">{hint}</p>
  <div class="row">
    {#each options as option (option.value)}
      {const Glyph = $derived(option.value === value ? Check : option.icon)}
      <label lang={option.lang}>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => (value = option.value)}
        />
        {#if Glyph}<Glyph size={20} aria-hidden="true" />{/if}
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0;
    font-weight: 700;
  }
  .row {
    margin-top: 0.5rem;
  }
  label {
    position: relative;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-height: var(--control);
    padding: 0.3em 0.8em;
    border: 1px solid var(--outline);
    border-radius: var(--pill);
    font-size: var(--text-control);
  }
  /* Four or more go in pairs, so that none is left alone on a line. */
  .row:has(:nth-child(4 of label)) label {
    flex-basis: max(40%, 7rem);
  }
  label:has(:checked) {
    border-color: var(--indigo);
    background: var(--indigo-wash);
    box-shadow:
      var(--milled),
      inset 0 0 0 1px var(--indigo);
    font-weight: 700;
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
