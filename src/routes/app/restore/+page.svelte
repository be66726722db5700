<!--
  Restores a backup. It lies outside the screens that need the vault, so that a first run can begin
  here.
-->
<script lang="ts">
  import { HAND_OVER } from '$lib/features/consent/hand-over';
  import HandedOver from '$lib/features/consent/HandedOver.svelte';
  import Restore from '$lib/features/your-data/restore/Restore.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';

  const handOver = $derived(vault.records.get(HAND_OVER));
</script>

{#if handOver}<HandedOver {...handOver} />{:else}<Restore />{/if}
