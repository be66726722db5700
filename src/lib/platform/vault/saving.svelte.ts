import { problemOf, type StorageProblem } from './errors';

interface FailedSave {
  problem: StorageProblem;
  retry: () => void;
}

/** The save that last failed, which SaveFailure.svelte shows. */
export const saving = $state<{ failed: FailedSave | null }>({ failed: null });

/** Runs an action that stores something. If it fails, the user is told why and can retry it. */
export async function save(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    console.error(error);
    const retry = (): void => {
      saving.failed = null;
      void save(action);
    };
    saving.failed = { problem: problemOf(error), retry };
  }
}
