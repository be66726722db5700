<!-- Asks the browser not to clear Halo's data by itself, and says what it answered. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { isIos } from '$lib/platform/device/phone-kind';
  import { askToPersist } from '$lib/platform/vault/persistence';

  const answer = askToPersist();

  function advice(): string {
    if (!isIos()) return m.backup_not_persistent();
    // On iOS a Home Screen app has a storage of its own, and only Safari's is cleared after a week.
    return matchMedia('(display-mode: standalone)').matches
      ? m.backup_ios_installed()
      : m.backup_ios_safari();
  }
</script>

{#await answer then persistent}
  <p class="soft small">{persistent ? m.backup_persistent() : advice()}</p>
{/await}
