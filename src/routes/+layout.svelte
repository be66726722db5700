<script lang="ts">
  import { getAbortSignal, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { getLocale, overwriteGetLocale } from '$lib/paraglide/runtime';
  import { currentFragment, go } from '$lib/platform/i18n/navigation';
  import { splitPath } from '$lib/platform/i18n/paths';
  import { countDoubleTapsOnce } from '$lib/ui/double-tap';
  import { followHistory } from '$lib/ui/navigation/way-back.svelte';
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

  followHistory();
</script>

<VoiceFailure />
{@render children()}
