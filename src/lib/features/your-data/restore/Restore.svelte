<!--
  Leads through a restore: pick a file, unlock it, choose, restore. Until the last step all of it is
  only in memory.
-->
<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import { untrack } from 'svelte';
  import type { PersonId } from '$lib/core/people/person';
  import Tour from '$lib/features/welcome/tour/Tour.svelte';
  import { m } from '$lib/paraglide/messages';
  import { chooseLanguage } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Substep from '$lib/ui/navigation/Substep.svelte';
  import type { PickedFile } from '../backup/backup-file';
  import ChoosePeople from './ChoosePeople.svelte';
  import type { Snapshot } from '../backup/contents';
  import PickFile from './PickFile.svelte';
  import { firstChoices, replaceUnreadableVault, restoreFile, type Choices } from './restore';
  import Restored from './Restored.svelte';
  import UnlockFile from './UnlockFile.svelte';

  let picked = $state.raw<PickedFile>();
  let snapshot = $state.raw<Snapshot>();
  let choices = $state<Choices>();
  let touring = $state(false);
  let restoring = $state(false);
  let restored = $state.raw<PersonId[] | null>(null);

  const understood = $derived(touring && vault.status.state === 'open');

  // The restore runs as soon as the tour has made a vault. At the tour's end, the restored settings
  // would replace the answers just given in it.
  $effect(() => {
    if (understood) void untrack(() => save(restoreChosen));
  });

  function pick(file: PickedFile): void {
    picked = file;
    if ('readable' in file) list(file.readable);
  }

  function list(opened: Snapshot): void {
    snapshot = opened;
    choices = firstChoices(opened, vault.records);
  }

  function startAgain(): void {
    picked = undefined;
    snapshot = undefined;
    choices = undefined;
    touring = false;
  }

  async function restoreChosen(): Promise<void> {
    if (!snapshot || !choices) return;
    const file = snapshot;
    const chosen = $state.snapshot(choices);
    restoring = true;
    const isBackup = picked !== undefined && 'locked' in picked;
    try {
      restored = await restoreFile(file, chosen, isBackup);
      if (restored && chosen.settings && file.language) await chooseLanguage(file.language);
    } finally {
      restoring = false;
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
  <Restored ids={restored} hadLock={snapshot?.hadLock ?? false} />
{:else if snapshot && choices}
  <ChoosePeople {snapshot} {restoring} bind:choices onrestore={begin} oncancel={startAgain} />
{:else if picked && 'locked' in picked}
  <UnlockFile file={picked.locked} onunlock={list} oncancel={startAgain} />
{:else}
  <PickFile onpick={pick} />
{/if}
