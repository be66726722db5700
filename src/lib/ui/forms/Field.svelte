<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { m } from '$lib/paraglide/messages';
  import { longestKeptFor } from '$lib/platform/i18n/text';

  interface Props extends Pick<
    HTMLInputAttributes,
    'type' | 'autocomplete' | 'inputmode' | 'lang' | 'autocapitalize' | 'spellcheck'
  > {
    label: string;
    value: string;
    hint?: string;
    error?: string;
    /** The most characters allowed. Longer text is kept and flagged, never cut. */
    limit?: number;
    rows?: number;
    oninput?: () => void;
    onfocus?: () => void;
    /** Shows the label inside the empty field, and not above it. */
    compact?: boolean;
    /** A button that sits beside the input. */
    beside?: Snippet;
  }

  let {
    label,
    value = $bindable(),
    hint,
    error,
    limit = Infinity,
    rows,
    compact,
    beside,
    ...rest
  }: Props = $props();

  const id = $props.id();
  /**
   * The text in the box. Text that is far past the limit stays here, flagged, and never reaches
   * `value`.
   */
  let shown = $derived(value);
  const length = $derived(shown.trim().length);
  const problem = $derived(length > limit ? m.field_too_long({ limit, length }) : error);
  const attributes = $derived({
    id,
    autocomplete: 'off' as const,
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': `${id}-hint ${id}-problem`,
    placeholder: compact ? label : undefined,
    ...rest,
  });

  function enter(text: string): void {
    if (text.length <= longestKeptFor(limit)) value = text;
    shown = text;
  }
</script>

<div class={['field', { compact }]}>
  <label for={id} class={{ unseen: compact }}>{label}</label>
  <p id="{id}-hint" class="soft small">{hint}</p>
  <div class="entry">
    {#if rows}
      <textarea {rows} bind:value={() => shown, enter} {...attributes}></textarea>
    {:else}
      <input bind:value={() => shown, enter} {...attributes} />
    {/if}
    {@render beside?.()}
  </div>
  <div id="{id}-problem" aria-live="polite">
    {#if problem}<p class="problem"><CircleAlert size={20} aria-hidden="true" />{problem}</p>{/if}
  </div>
</div>

<style>
  label {
    font-weight: 700;
  }
  .entry {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    margin-top: 0.5rem;
  }
  input,
  textarea {
    width: 100%;
    min-height: var(--control);
    padding: 0.6em 1.1em;
    border: 1.5px solid var(--edge);
    border-radius: var(--pill);
    background: var(--raised);
    box-shadow: var(--milled);
  }
  .compact .entry {
    margin-top: 0;
  }
  input:placeholder-shown {
    text-overflow: ellipsis;
  }
  ::placeholder {
    color: var(--ink-soft);
  }
  textarea {
    border-radius: var(--card-radius);
    resize: vertical;
  }
  [aria-invalid] {
    border: 2px solid var(--madder);
  }
  .problem {
    display: flex;
    align-items: center;
    gap: 0.4em;
    margin-top: 0.375rem;
    color: var(--madder);
    font-weight: 700;
  }
</style>
