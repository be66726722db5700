<!-- A tick box, or with `role="switch"` a setting that takes effect at once. -->
<script lang="ts">
  import type { Icon } from '../icon';

  interface Props {
    label: string;
    checked: boolean;
    hint?: string;
    icon?: Icon;
    role?: 'switch';
    disabled?: boolean;
  }

  let { label, checked = $bindable(), hint, icon: Glyph, role, disabled }: Props = $props();
  const id = $props.id();
</script>

<label class={role}>
  <input
    type="checkbox"
    {role}
    {disabled}
    bind:checked
    aria-labelledby="{id}-label"
    aria-describedby="{id}-hint"
  />
  <span class="words">
    <strong id="{id}-label">{label}</strong>
    <span id="{id}-hint" class="soft small">{hint}</span>
  </span>
  {#if Glyph}<Glyph size={32} aria-hidden="true" />{/if}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.875rem;
    min-height: var(--control);
    cursor: pointer;
  }
  .words {
    display: grid;
    flex: 1;
  }
  label > :global(svg) {
    color: var(--madder);
  }
  input {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 1.5px solid var(--edge);
    border-radius: 9px;
    appearance: none;
    background: var(--raised);
    box-shadow: var(--milled);
    cursor: inherit;
  }
  input:checked {
    border-color: var(--indigo);
    background: var(--indigo);
  }
  input:disabled {
    border-style: dashed;
    opacity: 0.6;
  }
  input:checked::before {
    content: '';
    width: 10px;
    height: 17px;
    border: solid var(--on-indigo);
    border-width: 0 3px 3px 0;
    rotate: 45deg;
    translate: 0 -2px;
  }
  .switch {
    flex-direction: row-reverse;
  }
  .switch input {
    width: 58px;
    height: 34px;
    border-radius: var(--pill);
  }
  .switch input::before {
    content: '';
    width: 24px;
    height: 24px;
    border: 3px solid var(--edge);
    border-radius: 50%;
    rotate: none;
    translate: -12px 0;
    transition: translate 120ms;
  }
  .switch input:checked::before {
    border: 12px solid var(--on-indigo);
    translate: 12px 0;
  }
</style>
