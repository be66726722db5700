<script lang="ts">
  import Border from '$lib/features/welcome/landing/Border.svelte';
  import { m } from '$lib/paraglide/messages';
  import { baseLocale, locales } from '$lib/paraglide/runtime';
  import { pathTo } from '$lib/platform/i18n/paths';
  import Ring from '$lib/ui/Ring.svelte';
</script>

<svelte:head>
  <title>{m.page_title({ title: m.site_missing() })}</title>
  <meta name="robots" content="noindex" />
</svelte:head>

<main class="on-iron">
  <div class="sheet">
    <div class="halo name"><Ring state="no-match" /><span>404</span></div>
    <div class="languages">
      {#each locales as locale (locale)}
        <section lang={locale}>
          <svelte:element this={locale === baseLocale ? 'h1' : 'h2'}>
            {m.site_missing({}, { locale })}
          </svelte:element>
          <p class="soft">{m.site_missing_more({}, { locale })}</p>
          <p class="row">
            <a href={pathTo('/', locale)}>{m.site_home({}, { locale })}</a>
            <a href={pathTo('/app/', locale)}>{m.open_halo({}, { locale })}</a>
          </p>
        </section>
      {/each}
    </div>
  </div>
  <Border />
</main>

<style>
  main {
    display: grid;
    grid-template-rows: 1fr auto;
    min-height: 100dvh;
  }
  .sheet {
    display: grid;
    gap: clamp(2rem, 6vw, 4rem);
    place-self: center;
    width: min(100%, 70rem);
    padding: 2.5rem var(--gutter);
  }
  .halo {
    --ring-weight: 4;
    --ring-pitch: 3;
    display: grid;
    place-items: center;
    justify-self: center;
    width: clamp(8rem, 22vw, 14rem);
    font-size: var(--text-title);
  }
  .halo > :global(*) {
    grid-area: 1 / 1;
  }
  .languages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1.25rem 2.5rem;
    text-align: center;
    text-wrap: balance;
  }
  section > :global(:first-child) {
    font-size: var(--text-large);
    line-height: 1.5;
  }
  .row {
    justify-content: center;
    gap: 0 1.5rem;
  }
  a {
    align-content: center;
    min-height: var(--icon-control);
  }
</style>
