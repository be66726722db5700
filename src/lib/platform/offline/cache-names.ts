/** Halo's caches carry its folder's path, so that it never touches another app's on the origin. */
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
