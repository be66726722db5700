<script lang="ts">
  import Backups from '$lib/features/your-data/backup/Backups.svelte';
</script>

<Backups />
