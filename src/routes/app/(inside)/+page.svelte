<script lang="ts">
  import { canBeMatched } from '$lib/core/people/faces/likeness';
  import { everybody } from '$lib/core/people/people';
  import OfflineStatus from '$lib/core/settings/OfflineStatus.svelte';
  import People from '$lib/features/people/directory/People.svelte';
  import BackupReminder from '$lib/features/your-data/backup/BackupReminder.svelte';
</script>

<People>
  {#snippet notices()}
    <!--
      The damage notice is loaded lazily: it knows every kind of record, and so would bring most of
      the app into the first screen.
    -->
    {#await import('$lib/features/your-data/DamageNotice.svelte') then { default: DamageNotice }}
      <DamageNotice withActions />
    {/await}
    <OfflineStatus hasFace={everybody().some(canBeMatched)} />
    <BackupReminder />
  {/snippet}
</People>
