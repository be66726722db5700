<!-- A text with some of its words marked. -->
<script lang="ts">
  import { languageOf } from '$lib/platform/i18n/languages';
  import type { Excerpt } from '../finder';

  interface Props extends Excerpt {
    /** Starts a long text shortly before its first mark. */
    fromMatch?: boolean;
  }
  let { text, marks, fromMatch }: Props = $props();

  const LETTERS_BEFORE = 12;

  const from = $derived(
    fromMatch ? text.lastIndexOf(' ', (marks[0]?.[0] ?? 0) - LETTERS_BEFORE) + 1 : 0,
  );
</script>

<!-- prettier-ignore -->
<span lang={languageOf(text)}>{from > 0 ? '…' : ''}{#each marks as [start, end], at (start)}{text.slice(marks[at - 1]?.[1] ?? from, start)}<mark>{text.slice(Math.max(start, marks[at - 1]?.[1] ?? 0), end)}</mark>{/each}{text.slice(marks.at(-1)?.[1] ?? 0)}</span>

<style>
  mark {
    border-radius: 4px;
    background: var(--indigo-wash);
    color: var(--ink);
    font-weight: 700;
  }
</style>
