<script lang="ts">
  import HelperPage from '$lib/features/helper/HelperPage.svelte';
  import { m } from '$lib/paraglide/messages';
  import { markAsGuestScreen } from '$lib/ui/navigation/guest';
  import PageHead from '$lib/ui/PageHead.svelte';

  markAsGuestScreen();
</script>

<PageHead title={m.helper_title()} description={m.helper_why()} />
<HelperPage />
