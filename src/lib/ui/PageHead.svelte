<!-- What search engines and link previews read of a public page. `Screen` sets the tab's title. -->
<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import { baseLocale, getLocale, locales, type Locale } from '$lib/paraglide/runtime';
  import { REGIONAL_TAGS } from '$lib/platform/i18n/languages';
  import { currentRoute } from '$lib/platform/i18n/navigation';
  import { pathTo } from '$lib/platform/i18n/paths';

  let { title, description }: { title: string; description: string } = $props();

  /** The host name that SvelteKit uses in a build without SITE_URL. */
  const UNKNOWN_HOST = 'sveltekit-prerender';

  const origin = $derived(page.url.hostname === UNKNOWN_HOST ? '' : page.url.origin);
  const addressIn = (locale: Locale): string => origin + pathTo(currentRoute(), locale);
</script>

<svelte:head>
  <meta name="description" content={description} />
  <link rel="canonical" href={addressIn(getLocale())} />
  {#each locales as locale (locale)}
    <link rel="alternate" hreflang={locale} href={addressIn(locale)} />
  {/each}
  <link rel="alternate" hreflang="x-default" href={addressIn(baseLocale)} />
  <meta property="og:type" content="website" />
  <meta property="og:site_name" content={m.halo()} />
  <meta property="og:title" content={title} />
  <meta property="og:description" content={description} />
  <meta property="og:locale" content={REGIONAL_TAGS[getLocale()].replace('-', '_')} />
  <meta property="og:image" content="{origin}{base}/social.png" />
  <meta property="og:image:alt" content={m.site_image()} />
  <meta name="twitter:card" content="summary_large_image" />
</svelte:head>
