/**
 * The names of Halo's caches. They carry its base path, so that Halo never touches another app's
 * caches on the same origin.
 */
export function cacheNames(base: string): {
  prefix: string;
  models: string;
  speech: string;
  shell: (version: string) => string;
} {
  const prefix = `halo ${base}/ `;
  return {
    prefix,
    models: `${prefix}models`,
    speech: `${prefix}speech`,
    shell: (version) => `${prefix}shell ${version}`,
  };
}
