<!-- What a line is taken for, as a few small buttons. The counts above the list explain them. -->
<script lang="ts">
  import type { LineRole } from '../table';
  import { ROLE_LABELS } from './labels';

  interface Props {
    label: string;
    value: LineRole;
    roles: readonly LineRole[];
    /** Whether there is somebody above to take the line's words. */
    hasPersonAbove: boolean;
    onpick: (role: LineRole) => void;
  }
  let { label, value, roles, hasPersonAbove, onpick }: Props = $props();
  const id = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each roles as role (role)}
    {const { icon: Glyph, choice } = $derived(ROLE_LABELS[role])}
    <label title={choice()}>
      <input
        type="radio"
        name={id}
        aria-label={choice()}
        checked={role === value}
        disabled={role === 'words' && !hasPersonAbove}
        onchange={() => onpick(role)}
      />
      <Glyph size={20} aria-hidden="true" />
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    margin-left: auto;
  }

  label {
    display: grid;
    place-items: center;
    color: var(--ink-soft);
  }

  label > :global(*) {
    grid-area: 1 / 1;
  }

  label > :global(svg) {
    pointer-events: none;
  }

  input {
    width: 44px;
    height: 44px;
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }

  input:checked {
    border: 2px solid var(--indigo);
    background: var(--indigo-wash);
  }

  label:has(:checked) {
    color: var(--ink);
  }

  label:has(:disabled) {
    visibility: hidden;
  }
</style>
