<script lang="ts">
  import NewBackup from '$lib/features/your-data/backup/NewBackup.svelte';
</script>

<NewBackup />
