<!-- A text with some of its words marked. A long one starts shortly before the first of them. -->
<script lang="ts">
  import { languageOf } from '$lib/platform/i18n/languages';
  let { text, marks }: { text: string; marks: readonly (readonly [start: number, end: number])[] } =
    $props();

  const LETTERS_BEFORE = 12;

  const from = $derived(text.lastIndexOf(' ', (marks[0]?.[0] ?? 0) - LETTERS_BEFORE) + 1);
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
