/** The download that turns speech into text: the worker, its runtime and both models. */
import { base } from '$app/paths';
import { cacheNames } from '$lib/platform/offline/cache-names';
import { cacheModels, cachedShareOf } from '$lib/platform/offline/keep-models';

const CACHE = cacheNames(base).speech;

export const speechModelsUrl = (): string => new URL(`${base}/speech/`, location.href).href;

/** The size of the whole download, and the share of it that is on the phone: 1 when it is ready. */
export const keptSpeechModels = (): Promise<{ share: number; bytes: number }> =>
  cachedShareOf(speechModelsUrl(), CACHE);

/**
 * Downloads the speech models. After a failure, another call goes on from where this one stopped.
 */
export const downloadSpeechModels = (onProgress: (share: number) => void): Promise<void> =>
  cacheModels(speechModelsUrl(), CACHE, onProgress);

export async function removeSpeechModels(): Promise<void> {
  await caches.delete(CACHE);
}
