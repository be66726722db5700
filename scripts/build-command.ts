/** Compiles the server and its libraries into dist/, so that the package depends on nothing. */
import { build } from 'vite';

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  // An installed command serves its own site, whatever the shell has set.
  define: { 'process.env.BUILD_DIR': 'undefined' },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { input: { halo: 'server/main.ts' } },
  },
});
