<script lang="ts">
  import Seats from '$lib/features/practice/seating/Seats.svelte';
  import { currentFragment } from '$lib/platform/i18n/navigation';

  const group = $derived(new URLSearchParams(currentFragment()).get('group') ?? undefined);
</script>

{#key group}<Seats {group} />{/key}
