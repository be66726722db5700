<script lang="ts">
  import HelperLink from '$lib/features/helper/HelperLink.svelte';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.helper_setting_title()} back="/app/settings/"><HelperLink /></Screen>
