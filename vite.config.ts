import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';

/**
 * The framework, the shared controls and the landing page, with their imports. One file compresses a
 * fifth better than the fifty that these would become.
 */
const SHELL =
  /node_modules\/svelte\/src\/|\/(landing\/\w+|ui\/(PageHead|Screen|voice\/VoiceFailure)|privacy\/PolicyLinks)\.svelte$/;

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [sveltekit()],
  worker: {
    format: 'es',
    // The landmarks package names an export of MediaPipe's runtime, which Halo never starts.
    rolldownOptions: { checks: { importIsUndefined: false } },
  },
  // Inlined assets would need `data:` in the content security policy.
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 3000,
    // Pages list their own scripts. The router's copy of every screen's list would cost each visit 3 KB.
    modulePreload: { resolveDependencies: () => [] },
    rolldownOptions: {
      // Compiling Svelte is most of any build, which is no news.
      checks: { bundlerTimings: false },
      output: isSsrBuild ? {} : { codeSplitting: { groups: [{ name: 'shell', test: SHELL }] } },
    },
  },
  test: {
    include: ['{src,scripts,server}/**/*.test.ts', 'tests/*.test.ts'],
    testTimeout: 30_000,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // The compiled messages are a thousand plain modules, which Node loads quicker than Vite does.
    server: { deps: { external: [/src\/lib\/paraglide\//] } },
  },
}));
