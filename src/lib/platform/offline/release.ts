/** What the build tells the service worker. Paths begin with the base path. */
export interface Release {
  base: string;
  version: string;
  /** Everything but the models, fetched when the worker installs. */
  shell: string[];
  /**
   * The models' files. The face models are fetched when first needed, and the speech models when
   * the user asks for them.
   */
  models: string[];
}

/**
 * What a page asks of the worker: to let a waiting update in, or to fill its cache and answer on
 * the port that comes with the message. A page can meet the worker of any other release, so these
 * never change.
 */
export type WorkerMessage = 'reload' | 'keep';
