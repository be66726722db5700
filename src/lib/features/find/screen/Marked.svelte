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
  const stretches = $derived(
    marks.map(([start, end], at) => {
      const lastEnd = marks[at - 1]?.[1];
      return {
        before: text.slice(lastEnd ?? from, start),
        marked: text.slice(Math.max(start, lastEnd ?? 0), end),
      };
    }),
  );
  const rest = $derived(text.slice(marks.at(-1)?.[1] ?? 0));
</script>

<span lang={languageOf(text)}>
  {from > 0 ? '…' : ''}{#each stretches as { before, marked }, at (at)}{before}<mark>
      {marked}
    </mark>{/each}{rest}
</span>

<style>
  mark {
    border-radius: 4px;
    background: var(--indigo-wash);
    color: var(--ink);
    font-weight: 700;
  }
</style>
