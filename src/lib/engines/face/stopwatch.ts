/** Adds up where this worker's time goes, for the speed benchmark. Free of TF.js. */

export type Stage = 'cut-out' | 'detector' | 'mesh' | 'fingerprinter';

/** Milliseconds since the worker started. */
export const spentMs: Record<Stage, number> = {
  'cut-out': 0,
  detector: 0,
  mesh: 0,
  fingerprinter: 0,
};

export function timed<T>(stage: Stage, work: () => T): T {
  const start = performance.now();
  const result = work();
  spentMs[stage] += performance.now() - start;
  return result;
}
