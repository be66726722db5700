<script lang="ts">
  import RequestPage from '$lib/consent/RequestPage.svelte';
  import OpenedLink from '$lib/links/OpenedLink.svelte';
  import { m } from '$lib/paraglide/messages';
  import PageHead from '$lib/ui/PageHead.svelte';
</script>

<PageHead title={m.site_consent()} description={m.site_consent_more()} />
<OpenedLink kind="request" tabTitle={m.site_consent()}>
  {#snippet children(request)}<RequestPage {...request} />{/snippet}
</OpenedLink>
