<script lang="ts">
  import { getAbortSignal, type Snippet } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { getLocale, overwriteGetLocale } from '$lib/paraglide/runtime';
  import { currentFragment, go, switchLanguage } from '$lib/platform/i18n/navigation';
  import { splitPath } from '$lib/platform/i18n/paths';
  import { countDoubleTapsOnce } from '$lib/ui/double-tap';
  import { keepTrail } from '$lib/ui/navigation/way-back';
  import VoiceFailure from '$lib/ui/voice/VoiceFailure.svelte';
  import '$lib/ui/base.css';

  let { children }: { children: Snippet } = $props();

  // `page` is reactive, so a switch of language rewrites every message in place and forms keep
  // their text.
  overwriteGetLocale(() => splitPath(page.url.pathname).locale);

  $effect(() => {
    document.documentElement.lang = getLocale();
  });

  $effect(() => {
    if (currentFragment() === '/try') void go('/try/', { replaceState: true });
  });

  $effect(() => countDoubleTapsOnce(getAbortSignal()));

  keepTrail();

  // Earlier entries in the history still have the language from before a switch.
  let language = getLocale();
  const keepLanguage = (): unknown => getLocale() !== language && switchLanguage(language);
  afterNavigate(({ type }) => (type === 'popstate' ? keepLanguage() : (language = getLocale())));
</script>

<!-- SvelteKit reports no navigation between two entries of one screen. -->
<svelte:window onpopstate={() => setTimeout(keepLanguage)} />

<VoiceFailure />
{@render children()}
