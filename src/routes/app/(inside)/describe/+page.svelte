<script lang="ts">
  import Describe from '$lib/features/describe/Describe.svelte';
  import { currentFragment } from '$lib/platform/i18n/navigation';

  const fragment = $derived(currentFragment());
</script>

{#key fragment}<Describe {fragment} />{/key}
