import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** One list of package folders for each bundle. */
export const BUNDLED_FOLDER = '.svelte-kit/bundled';

/** Notes the packages that end up in a bundle. Vite's own `build.license` sees no workers. */
export function noteBundled(): Plugin {
  return {
    name: 'note-bundled',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const folders = chunks
        .flatMap(({ moduleIds }) => moduleIds)
        .flatMap((id) => /[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
      const entry = chunks.find(({ isEntry }) => isEntry)?.facadeModuleId ?? '';
      const name = entry.split(/[/\\]/).slice(-2).join('-');
      mkdirSync(BUNDLED_FOLDER, { recursive: true });
      writeFileSync(join(BUNDLED_FOLDER, `${name}.txt`), [...new Set(folders)].join('\n'));
    },
  };
}
