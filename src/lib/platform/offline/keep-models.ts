/** Keeps a folder of models for offline use. The page and the service worker both run it. */
import pLimit from 'p-limit';
import { fetchCounted, readManifest, sizeOf, unlessStalled, type Part } from './download';

/** The share of the models' bytes that is in the cache, and the size of them all. */
export async function cachedShareOf(
  folderUrl: string,
  cacheName: string,
): Promise<{ share: number; bytes: number }> {
  const { missing, bytes } = await findMissing(folderUrl, cacheName);
  return { share: 1 - sizeOf(missing) / bytes, bytes };
}

/** Fetches only the parts that the cache lacks, so a broken download goes on where it stopped. */
export async function cacheModels(
  folderUrl: string,
  cacheName: string,
  onProgress?: (share: number) => void,
): Promise<void> {
  const { missing, bytes } = await findMissing(folderUrl, cacheName);
  const cache = await caches.open(cacheName);
  let kept = bytes - sizeOf(missing);
  onProgress?.(kept / bytes);
  // Parts are fetched a few at a time, so that a break leaves whole parts rather than many halves.
  const limit = pLimit(3);
  await unlessStalled((signal, onBytes) => {
    function count(received: number): void {
      onBytes();
      kept += received;
      onProgress?.(kept / bytes);
    }
    return limit
      .map(missing, async (part) => cache.put(part.url, await fetchCounted(part, count, signal)))
      .finally(() => limit.clearQueue());
  });
}

async function findMissing(
  folderUrl: string,
  cacheName: string,
): Promise<{ missing: Part[]; bytes: number }> {
  const parts = (await readManifest(folderUrl)).flatMap((file) => file.parts);
  // Unlike `caches.open`, this makes no cache.
  const found = await Promise.all(parts.map(({ url }) => caches.match(url, { cacheName })));
  return { missing: parts.filter((_, index) => !found[index]), bytes: sizeOf(parts) };
}
