/** The page's side of matched-worker.ts. */
import { transfer, wrap } from 'comlink';
import type { MatchedApi } from './matched-worker';
import type { RacingReader } from './race';

export async function openMatchedReader(): Promise<RacingReader> {
  const api = wrap<MatchedApi>(
    new Worker(new URL('./matched-worker.ts', import.meta.url), { type: 'module' }),
  );
  await api.start(new URL('/models/', location.href).href);
  return {
    backend: 'wasm',
    read: (frame) => api.read(transfer(frame, [frame])),
    forget: () => api.forget(),
  };
}
