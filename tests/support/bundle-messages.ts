/**
 * Joins the compiled messages into one module for Vitest. The build needs them as over a thousand
 * modules, to drop those that a page doesn't use, but loading that many costs each test file a
 * second.
 */
import { dirname, resolve } from 'node:path';
import { build } from 'vite';

export const BUNDLED_MESSAGES = resolve('.svelte-kit/bundled-messages/messages.js');

export async function setup() {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      lib: { entry: 'src/lib/paraglide/messages.js', formats: ['es'], fileName: 'messages' },
      outDir: dirname(BUNDLED_MESSAGES),
      minify: false,
      rolldownOptions: {
        // The runtime holds the language, so the app and the messages must share it.
        external: ['../runtime.js'],
        makeAbsoluteExternalsRelative: false,
        output: { paths: { '../runtime.js': '../../src/lib/paraglide/runtime.js' } },
      },
    },
  });
}
