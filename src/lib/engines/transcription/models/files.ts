/** The names of the speech models' files, on which the build and the worker must agree. */

/** The one file that isn't cut into parts or zipped, so that the browser can run it. */
export const WORKER_FILE = 'worker.js';

export type ZippedFile = `${'runtime' | 'silero' | 'encoder' | 'decoder'}.bin`;
