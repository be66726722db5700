<script lang="ts">
  import NewBackup from '$lib/backup/NewBackup.svelte';
</script>

<NewBackup />
