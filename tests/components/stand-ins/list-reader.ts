/** Reads a list with no worker, which would load every unbundled message again for each list. */
import { listsInFile, listsInText } from '$lib/features/lists/read-list';

export const readInWorker = async (source) =>
  typeof source === 'string' ? listsInText(source) : listsInFile(source);
