import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [sveltekit()],
  worker: { format: 'es' },
  // Inlined assets would need `data:` in the content security policy.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 3000 },
  test: { include: ['{src,scripts,server}/**/*.test.ts', 'tests/*.test.ts'], testTimeout: 30_000 },
});
