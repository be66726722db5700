<script lang="ts">
  import RequestPage from '$lib/consent/RequestPage.svelte';
  import OpenedLink from '$lib/links/OpenedLink.svelte';
</script>

<OpenedLink kind="request">
  {#snippet children(request)}<RequestPage {...request} />{/snippet}
</OpenedLink>
