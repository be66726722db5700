/** The page's side of the bridge to the list worker. */
import { getLocale } from '$lib/paraglide/runtime';
import { openWorker } from '$lib/platform/device/open-worker';
import { RefusedList } from '../limits';
import type { ReadList } from '../table';
import type { ListReply, ListWorkerApi } from './list-worker';

/**
 * Reads pasted text or a file, and gives the lists in it, the likeliest first. The worker ends with
 * the reading, so that nothing of a file stays in memory.
 */
export async function readInWorker(source: string | Blob): Promise<ReadList[]> {
  const worker = openWorker<ListWorkerApi>(
    'list',
    new Worker(new URL('./list-worker.ts', import.meta.url), { type: 'module' }),
  );
  const reply = await worker
    .call<ListReply>((api) => api.read(source, getLocale()))
    .finally(worker.close);
  if ('problem' in reply) throw new RefusedList(reply.problem);
  return reply.lists;
}
