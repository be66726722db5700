<!--
  Leads through a restore: pick a file, unlock it, choose, restore. Until the last step all of it is
  only in memory.
-->
<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import { onDestroy, untrack } from 'svelte';
  import Tour from '$lib/features/welcome/tour/Tour.svelte';
  import { m } from '$lib/paraglide/messages';
  import { chooseLanguage } from '$lib/platform/i18n/navigation';
  import type { Records } from '$lib/platform/vault/records';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Substep from '$lib/ui/navigation/Substep.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import type { PickedFile } from '../backup/backup-file';
  import { firstChoices } from './choices';
  import ChoosePeople from './ChoosePeople.svelte';
  import type { Snapshot } from '../backup/contents';
  import PickFile from './PickFile.svelte';
  import { progress } from './progress.svelte';
  import { recordsToCompareWith, replaceUnreadableVault, restoreFile } from './restore';
  import Restored from './Restored.svelte';
  import UnlockFile from './UnlockFile.svelte';

  const { picked, snapshot, restored } = $derived(progress);
  let touring = $state(false);
  let phone = $state.raw<Records>();

  onDestroy(() => progress.leave());

  $effect(() => {
    if (!snapshot) phone = undefined;
    else if (!progress.isRestoring && !restored) void save(() => readPhone(snapshot));
  });

  async function readPhone(file: Snapshot): Promise<void> {
    phone = await recordsToCompareWith(file);
  }

  const understood = $derived(touring && vault.status.state === 'open');

  // The restore runs as soon as the tour has made a vault. At the tour's end, the restored settings
  // would replace the answers just given in it.
  $effect(() => {
    if (understood) void untrack(() => save(restoreChosen));
  });

  function pick(file: PickedFile): void {
    progress.picked = file;
    if ('readable' in file) list(file.readable);
  }

  function list(opened: Snapshot): void {
    progress.snapshot = opened;
    progress.choices = firstChoices(opened, vault.records);
  }

  function startAgain(): void {
    progress.forget();
    touring = false;
  }

  async function restoreChosen(): Promise<void> {
    const file = progress.snapshot;
    const chosen = $state.snapshot(progress.choices);
    if (!file || !chosen) return;
    progress.isRestoring = true;
    try {
      const ids = await restoreFile(file, chosen);
      progress.restored = ids;
      if (ids && chosen.settings && file.language) await chooseLanguage(file.language);
    } finally {
      progress.isRestoring = false;
    }
  }

  async function begin(): Promise<void> {
    if (vault.status.state === 'absent') touring = true;
    else if (vault.status.state !== 'failed') await save(restoreChosen);
    else if (await confirmStartingAfresh())
      await save(() => replaceUnreadableVault().then(restoreChosen));
  }

  function confirmStartingAfresh(): Promise<boolean> {
    return confirmFirst({
      title: m.restore_afresh_title(),
      consequence: m.restore_afresh_consequence(),
      action: m.restore_replace_action(),
      icon: ArchiveArrowUp,
    });
  }
</script>

{#if touring || (picked && !restored)}<Substep onback={startAgain} />{/if}

{#if touring}
  <Tour returning ondone={() => (touring = false)} />
{:else if restored}
  <Restored ids={restored} file={snapshot} />
{:else if snapshot && progress.choices && phone}
  <ChoosePeople
    {snapshot}
    {phone}
    restoring={progress.isRestoring}
    bind:choices={progress.choices}
    onrestore={begin}
    oncancel={startAgain}
  />
{:else if snapshot}
  <Screen title={m.restore_opening()} />
{:else if picked && 'locked' in picked}
  <UnlockFile file={picked.locked} onunlock={list} oncancel={startAgain} />
{:else}
  <PickFile onpick={pick} />
{/if}
