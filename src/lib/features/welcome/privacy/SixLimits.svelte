<script lang="ts">
  import { m } from '$lib/paraglide/messages';

  const LIMITS = [
    [m.limit_wrong, m.limit_wrong_more],
    [m.limit_silence, m.limit_silence_more],
    [m.limit_uneven, m.limit_uneven_more],
    [m.limit_no_search, m.limit_no_search_more],
    [m.limit_consent, m.limit_consent_more],
    [m.limit_untried, m.limit_untried_more],
  ] as const;
</script>

<ol>
  {#each LIMITS as [limit, more] (limit)}
    <li><strong>{limit()}</strong> {more()}</li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 1rem;
    padding-inline-start: 1.5em;
  }
  li {
    padding-inline-start: 0.25em;
  }
  li::marker {
    color: var(--madder);
    font-family: var(--heading-font);
    font-weight: 700;
  }
  strong {
    display: block;
  }
</style>
