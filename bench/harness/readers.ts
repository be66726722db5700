import type { JSHandle, Page } from '@playwright/test';
import { availableParallelism } from 'node:os';
import type { FaceReader } from '../../src/lib/engines/face/reader';
import type { Backend } from '../../src/lib/engines/face/reading';

/** Each has a worker, and so a core, to itself. */
const READERS = Math.min(availableParallelism(), 4);

export type Reader = JSHandle<FaceReader>;

/** Shares the items out among the readers, and gives the results in the items' order. */
export type Each = <Item, Result>(
  items: readonly Item[],
  job: (item: Item, reader: Reader, index: number) => Promise<Result>,
) => Promise<Result[]>;

/** With no `backend`, the readers choose as the app would. */
export async function openReaders(page: Page, backend?: Backend): Promise<Each> {
  const open = (): Promise<Reader> =>
    page.evaluateHandle((backend) => window.harness.open(backend), backend);
  const readers = await Promise.all(Array.from({ length: READERS }, open));

  return async (items, job) => {
    const results: Awaited<ReturnType<typeof job>>[] = [];
    const waiting = items.entries();
    await Promise.all(
      readers.map(async (reader) => {
        for (const [index, item] of waiting) results[index] = await job(item, reader, index);
      }),
    );
    return results;
  };
}
