/** What the build tells the service worker. Paths begin with the base path. */
export interface Release {
  base: string;
  version: string;
  /** Everything but the models, fetched when the worker installs. */
  shell: string[];
  /** Faces' are fetched when they are first needed, and speech's when the user asks for them. */
  models: string[];
}
