<!-- A card to hold up. Its language is the reader's, and leaves the app's as it is. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { languageOptions } from '$lib/platform/i18n/options';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { focusAfterArrival } from '$lib/ui/focus';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import X from '@lucide/svelte/icons/x';

  let locale = $state(getLocale());
  const [title, ...paragraphs] = $derived(
    [m.show_title, m.show_text, m.show_ask].map((message) => message({}, { locale })),
  );
</script>

<svelte:head><title>{m.page_title({ title: m.show_this() })}</title></svelte:head>

<main class="on-iron">
  <div class="stack">
    <Button icon={X} to="/app/settings/" round>{m.close()}</Button>
    <article class="stack" lang={locale}>
      <h1 tabindex="-1" {@attach focusAfterArrival}>{title}</h1>
      {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </article>
    <Choice label={m.show_language()} options={languageOptions()} bind:value={locale} />
    <HearButton text={[title, ...paragraphs].join(' ')} />
  </div>
</main>

<style>
  main > div {
    max-width: var(--column);
    min-height: 100dvh;
    margin-inline: auto;
    padding: 1rem var(--gutter);
  }
  article {
    margin-block: auto;
    font-size: var(--text-large);
  }
  h1 {
    font-size: clamp(2rem, 11vw, 3.25rem);
  }
  p:last-child {
    color: var(--indigo);
    font-weight: 700;
  }
</style>
