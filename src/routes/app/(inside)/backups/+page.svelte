<script lang="ts">
  import Backups from '$lib/backup/Backups.svelte';
</script>

<Backups />
