<script lang="ts">
  import People from '$lib/features/people/People.svelte';
  import BackupReminder from '$lib/features/your-data/backup/BackupReminder.svelte';
</script>

<People>{#snippet reminder()}<BackupReminder />{/snippet}</People>
