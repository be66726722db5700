import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { noteBundled } from './scripts/licences/note-bundled.ts';
import { ROUTE_CHUNKS } from './scripts/site/route-chunks.ts';

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [sveltekit(), noteBundled()],
  worker: {
    format: 'es',
    plugins: () => [noteBundled()],
    rolldownOptions: {
      // The landmarks package names an export of MediaPipe's runtime, which Halo never starts.
      checks: { importIsUndefined: false },
      // Each of TF.js's thousand files has a banner. The site has the licences in one file.
      output: { comments: false },
    },
  },
  // Inlined assets would need `data:` in the content security policy.
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 3000,
    // Pages list their own scripts. The router's copy of every screen's list would cost each visit
    // 3 KB.
    modulePreload: { resolveDependencies: () => [] },
    rolldownOptions: {
      // Compiling Svelte is most of any build, which is no news.
      checks: { bundlerTimings: false },
      output: isSsrBuild ? {} : { codeSplitting: { groups: ROUTE_CHUNKS } },
    },
  },
}));
