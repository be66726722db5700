<!-- Pick a file, unlock it, choose, restore. Until the last step all of it is only in memory. -->
<script lang="ts">
  import type { Person } from '$lib/people/person';
  import { save } from '$lib/storage/saving.svelte';
  import { vault } from '$lib/storage/vault.svelte';
  import Tour from '$lib/tour/Tour.svelte';
  import type { PickedFile } from './backup-file';
  import ChoosePeople from './ChoosePeople.svelte';
  import type { Snapshot } from './contents';
  import { hasUnsavedChanges, LAST_BACKUP, noteBackup } from './last-backup';
  import PickFile from './PickFile.svelte';
  import { firstChoices, restore, type Choices } from './restore';
  import Restored from './Restored.svelte';
  import UnlockFile from './UnlockFile.svelte';

  let picked = $state.raw<PickedFile>();
  let snapshot = $state.raw<Snapshot>();
  let choices = $state<Choices>();
  let touring = $state(false);
  let restoring = $state(false);
  let restored = $state.raw<Person[] | null>(null);

  function pick(file: PickedFile): void {
    picked = file;
    if ('readable' in file) list(file.readable);
  }

  function list(opened: Snapshot): void {
    snapshot = opened;
    choices = firstChoices(opened.records, vault.records);
  }

  function startAgain(): void {
    picked = snapshot = choices = undefined;
  }

  async function commit(): Promise<void> {
    if (!snapshot || !choices) return;
    const { records, madeAt } = snapshot;
    const chosen = $state.snapshot(choices);
    touring = false;
    restoring = true;
    const isBackup = picked && 'locked' in picked;
    try {
      restored = await vault.commit((edit) => {
        const onlyFromThisFile = !hasUnsavedChanges(edit) && !edit.entry(LAST_BACKUP);
        const people = restore(edit, records, chosen);
        if (people && isBackup && onlyFromThisFile) noteBackup(edit, edit, madeAt);
        return people;
      });
    } finally {
      restoring = false;
    }
  }
</script>

{#if restored}
  <Restored people={restored} />
{:else if snapshot && choices}
  {#if touring}
    <Tour ondone={() => save(commit)} />
  {:else}
    <ChoosePeople
      {snapshot}
      {restoring}
      bind:choices
      onrestore={() => (vault.status.state === 'absent' ? (touring = true) : save(commit))}
      oncancel={startAgain}
    />
  {/if}
{:else if picked && 'locked' in picked}
  <UnlockFile file={picked.locked} onunlock={list} oncancel={startAgain} />
{:else}
  <PickFile onpick={pick} />
{/if}
