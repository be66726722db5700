<!-- Outside the screens that need the vault, so that a first run can begin here. -->
<script lang="ts">
  import Restore from '$lib/backup/Restore.svelte';
  import { HAND_OVER } from '$lib/consent/hand-over';
  import HandedOver from '$lib/consent/HandedOver.svelte';
  import { vault } from '$lib/storage/vault.svelte';

  const handOver = $derived(vault.records.get(HAND_OVER));
</script>

{#if handOver}<HandedOver {...handOver} />{:else}<Restore />{/if}
