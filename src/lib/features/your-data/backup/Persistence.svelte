<!-- Asks the browser not to clear Halo's data by itself, and says what it answered. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { askToPersist } from '$lib/platform/vault/persistence';

  const answer = askToPersist();
</script>

{#await answer then persistent}
  <p class="soft small">{persistent ? m.backup_persistent() : m.backup_not_persistent()}</p>
{/await}
