<script lang="ts">
  import OpenedLink from '$lib/core/links/OpenedLink.svelte';
  import RequestPage from '$lib/features/consent/RequestPage.svelte';
  import { m } from '$lib/paraglide/messages';
  import { markAsGuestScreen } from '$lib/ui/navigation/guest';
  import PageHead from '$lib/ui/PageHead.svelte';

  markAsGuestScreen();
</script>

<PageHead title={m.site_consent()} description={m.site_consent_more()} />
<OpenedLink kind="request" tabTitle={m.site_consent()}>
  {#snippet children(request)}<RequestPage {...request} />{/snippet}
</OpenedLink>
