<script lang="ts">
  import { canBeMatched } from '$lib/core/people/likeness';
  import { everybody } from '$lib/core/people/people';
  import OfflineStatus from '$lib/core/settings/OfflineStatus.svelte';
  import People from '$lib/features/people/People.svelte';
  import BackupReminder from '$lib/features/your-data/backup/BackupReminder.svelte';
  import DamageNotice from '$lib/features/your-data/DamageNotice.svelte';
</script>

<People>
  {#snippet notices()}<DamageNotice withActions /><OfflineStatus
      hasFace={everybody().some(canBeMatched)}
    /><BackupReminder />{/snippet}
</People>
