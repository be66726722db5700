/**
 * A restore in progress. It is kept here, in memory alone, since the lock screen takes the place of
 * the restore's screens and would otherwise throw it away.
 */
import { lock } from '$lib/core/lock/lock.svelte';
import { wiping } from '$lib/core/lock/wipe/wipe.svelte';
import type { PersonId } from '$lib/core/people/person';
import { currentRoute } from '$lib/platform/i18n/navigation';
import type { PickedFile } from '../backup/backup-file';
import type { Snapshot } from '../backup/contents';
import type { Choices } from './choices';

class Progress {
  picked = $state.raw<PickedFile>();
  snapshot = $state.raw<Snapshot>();
  choices = $state<Choices>();
  isRestoring = $state(false);
  restored = $state.raw<PersonId[] | null>(null);

  forget(): void {
    this.picked = undefined;
    this.snapshot = undefined;
    this.choices = undefined;
    this.restored = null;
  }

  /** Call this when the restore's screens go. Only the lock's taking their place keeps the file. */
  leave(): void {
    // While a screen is being taken down, Svelte still gives the state from before.
    queueMicrotask(() => {
      if (!lock.locked) this.forget();
    });
  }
}

export const progress = new Progress();

// The lock screen may lead elsewhere, or to a wipe, while the restore's screens aren't there to see.
$effect.root(() => {
  $effect(() => {
    if (wiping.state || currentRoute() !== '/app/restore/') progress.forget();
  });
});
