<!-- A card to hold up. Its language is the reader's, and leaves the app's as it is. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import { getLocale, type Locale } from '$lib/paraglide/runtime';
  import { readingAloud } from '$lib/platform/device/sound/reading-aloud.svelte';
  import { languageOptions } from '$lib/platform/i18n/options';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import { focusAfterArrival } from '$lib/ui/navigation/focus';
  import { returnToOrigin } from '$lib/ui/navigation/way-back.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';

  let locale = $state(getLocale());
  const [title, ...paragraphs] = $derived(
    [m.show_title, m.show_text, m.show_ask].map((message) => message({}, { locale })),
  );

  function turnTo(language: Locale): void {
    readingAloud.stop();
    locale = language;
  }
</script>

<svelte:head><title>{m.page_title({ title: m.show_this() })}</title></svelte:head>

<main class="on-iron">
  <div class="stack" lang={locale}>
    <Button icon={X} to="/app/settings/" onclick={returnToOrigin} round>
      {m.close({}, { locale })}
    </Button>
    <article class="stack">
      <h1 tabindex="-1" {@attach focusAfterArrival}>{title}</h1>
      {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </article>
    <Choice
      label={m.language({}, { locale })}
      options={languageOptions()}
      bind:value={() => locale, turnTo}
    />
    <HearButton {locale} text={[title, ...paragraphs].join(' ')} />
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
