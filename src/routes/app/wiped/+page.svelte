<script lang="ts">
  import { go } from '$lib/i18n/navigation';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/storage/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';

  // Reached again through the history, this page would say what is no longer true.
  $effect(() => {
    if (vault.status.state === 'open') void go('/app/', { replaceState: true });
  });
</script>

<Screen title={m.wiped_title()}>
  <p>{m.wiped_text()}</p>
  {#snippet actions()}
    <Button icon={ArrowRight} tone="main" to="/app/">{m.wiped_start_again()}</Button>
    <Button icon={ArchiveRestore} to="/app/restore/">{m.wiped_restore()}</Button>
  {/snippet}
</Screen>
