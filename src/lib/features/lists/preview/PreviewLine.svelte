<!-- One line of a list: a person, somebody's words, or left out. A tap on a name edits it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { LIMITS } from '$lib/core/people/details';
  import { looksOf } from '$lib/core/people/looks/look-wording';
  import { m } from '$lib/paraglide/messages';
  import { clipped, tidy } from '$lib/platform/i18n/text';
  import Field from '$lib/ui/forms/Field.svelte';
  import type { LineRole } from '../table';
  import type { CorrectedLine } from './corrections';
  import { REASON_LABELS } from './labels';
  import RolePicker from './RolePicker.svelte';

  /** How much of a line or a note is shown. A cell can hold pages. */
  const LONGEST_SHOWN = 300;

  interface Props {
    line: CorrectedLine;
    roles: readonly LineRole[];
    onrole: (role: LineRole) => void;
    onname: (name: string) => void;
  }
  let { line, roles, onrole, onname }: Props = $props();

  const { details, groups, overflow } = $derived(line.person);
  const about = $derived(
    [details.note, ...looksOf(details), details.whereMet, ...groups].filter(Boolean).join(' · '),
  );
  const text = $derived(shortened(line.text));
  const isPerson = $derived(line.role === 'person');
  /** The name in the box, while it is being edited. */
  let typed = $state<string>();
  const isEditing = $derived(isPerson && (typed !== undefined || !isNameFit(details.name)));

  function shortened(words: string): string {
    return words.length > LONGEST_SHOWN ? `${clipped(words, LONGEST_SHOWN)}…` : words;
  }

  function isNameFit(name: string): boolean {
    return name.length > 0 && name.length <= LIMITS.name;
  }

  function type(name: string): void {
    typed = name;
    onname(tidy(name));
  }

  function focusBox(holder: HTMLElement): void {
    holder.querySelector('input')?.focus();
  }

  /** Enter ends the edit, and must not add the whole list. */
  function endOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    typed = undefined;
  }
</script>

<div class={['line', line.role]}>
  <div class="text">
    {#if isEditing}
      <div role="presentation" onkeydown={endOnEnter} {@attach typed !== undefined && focusBox}>
        <Field
          compact
          label={m.name()}
          limit={LIMITS.name}
          bind:value={() => typed ?? details.name, type}
        />
      </div>
    {:else if isPerson}
      <button
        type="button"
        aria-label={m.list_edit_name({ name: details.name })}
        onclick={() => (typed = details.name)}
      >
        {details.name}
        <Pencil size={14} aria-hidden="true" />
      </button>
    {:else}
      <p>{text}</p>
    {/if}

    {#if isPerson}
      {#if about}<p class="soft small">{about}</p>{/if}
      {#if overflow}<p class="soft small">{m.list_as_note({ text: shortened(overflow) })}</p>{/if}
    {:else if line.role === 'words'}
      <p class="soft small">{m.list_words_of({ name: line.nameAbove ?? '' })}</p>
    {:else}
      <p class="soft small">{REASON_LABELS[line.reason ?? 'words']()}</p>
    {/if}
  </div>
  <RolePicker
    label={isPerson && details.name ? details.name : text}
    value={line.role}
    {roles}
    hasPersonAbove={line.nameAbove !== undefined}
    onpick={onrole}
  />
</div>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.25rem;
    padding-block: 0.375rem;
  }

  .text {
    flex: 1 1 8rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .text:has(:global(input)) {
    flex-basis: 100%;
    padding-block: 0.375rem;
  }

  .words .text,
  .left-out .text {
    padding-left: 0.75rem;
    font-size: var(--text-small);
  }

  .left-out {
    color: var(--ink-soft);
  }

  button {
    width: 100%;
    min-height: 44px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font-weight: 700;
    text-align: start;
    cursor: pointer;
  }

  button + p {
    margin-top: -0.375rem;
  }

  button > :global(svg) {
    display: inline;
    color: var(--ink-soft);
  }
</style>
