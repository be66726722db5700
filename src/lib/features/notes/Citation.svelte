<!-- Quotes the words of a note that a question rests on, and says where they stand. -->
<script lang="ts">
  import { languageOf } from '$lib/platform/i18n/languages';
  import type { FiledQuestion } from './questions';
  import { citationOf } from './wording';

  let { question }: { question: FiledQuestion } = $props();
  const { quote, place } = $derived(citationOf(question));
</script>

<figure class="small">
  {#if quote.trim()}<blockquote lang={languageOf(quote)}>{quote}</blockquote>{/if}
  <figcaption class="soft">{place}</figcaption>
</figure>

<style>
  figure {
    padding-inline-start: 0.75rem;
    border-inline-start: 3px solid var(--madder);
  }
</style>
