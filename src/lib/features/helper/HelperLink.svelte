<script lang="ts">
  import { addressOf } from '$lib/core/links/address';
  import ShareLink from '$lib/core/links/ShareLink.svelte';
  import { m } from '$lib/paraglide/messages';
</script>

<section class="stack">
  <h2>{m.helper_invite()}</h2>
  <p class="soft">{m.helper_invite_why()}</p>
  <ShareLink url={addressOf('/helper/')} wording={m.helper_invite_wording()} prominent={false} />
</section>
