<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { getLocale, locales } from '$lib/paraglide/runtime';
  import { savePageSettings } from '$lib/platform/i18n/page-settings';
  import { currentFragment, currentRoute } from '$lib/platform/i18n/navigation';
  import { pathTo } from '$lib/platform/i18n/paths';
  import { isGuestScreen } from './guest';

  const isRemembered = !isGuestScreen();
  const fragment = $derived(currentFragment() && `#${currentFragment()}`);
</script>

<nav
  aria-label={m.language()}
  data-sveltekit-replacestate
  data-sveltekit-keepfocus
  data-sveltekit-noscroll
>
  {#each locales as locale (locale)}
    <a
      href={pathTo(currentRoute(), locale) + fragment}
      lang={locale}
      hreflang={locale}
      onclick={() => {
        if (isRemembered) savePageSettings({ language: locale });
      }}
      aria-current={locale === getLocale() || undefined}
    >
      {m.language_name({}, { locale })}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
  }
  a {
    display: grid;
    place-items: center;
    min-height: var(--icon-control);
    padding-inline: 0.5rem;
    color: var(--ink-soft);
    font-size: var(--text-small);
    text-decoration: none;
  }
  a:not([aria-current]) {
    font-family: 'Language Names', var(--reading-font);
  }
  a[aria-current] {
    color: var(--ink);
    font-weight: 700;
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-decoration-color: var(--madder);
    text-underline-offset: 0.5em;
  }
</style>
