<!--
  The error page, for a screen whose code couldn't be fetched. An address with no page gets 404.html
  from the host instead.
-->
<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import { pathTo } from '$lib/platform/i18n/paths';
  import Screen from '$lib/ui/Screen.svelte';

  const missing = $derived(page.status === 404);
</script>

<Screen title={missing ? m.site_missing() : m.site_failed()}>
  <p>{missing ? m.site_missing_more() : m.site_failed_more()}</p>
  <p><a href={pathTo('/')} data-sveltekit-reload>{m.site_home()}</a></p>
</Screen>
