import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BUNDLED_MESSAGES } from './tests/support/bundle-messages.ts';
import { findHeadlessShell, launchOptions } from './tests/support/chromium.ts';

const messages = { find: '$lib/paraglide/messages', replacement: BUNDLED_MESSAGES };

const unit: TestProjectInlineConfiguration = {
  extends: 'vite.config.ts',
  test: {
    name: 'unit',
    include: ['{src,scripts,server}/**/*.test.ts', 'tests/*.test.ts'],
    testTimeout: 30_000,
    alias: [messages],
    // The compiled messages are plain modules, which Node loads quicker than Vite does.
    server: { deps: { external: [/src\/lib\/paraglide\//, /bundled-messages/] } },
  },
};

const standIn = (name: string): string => resolve('tests/components/stand-ins', name);

const components: TestProjectInlineConfiguration = {
  publicDir: 'static',
  plugins: [svelte()],
  resolve: {
    alias: [
      messages,
      { find: '$lib', replacement: resolve('src/lib') },
      { find: /^\$app\/\w+$/, replacement: standIn('router.svelte.ts') },
      { find: './open-reader', replacement: standIn('face-reader.ts') },
      { find: './worker/read-in-worker', replacement: standIn('list-reader.ts') },
    ],
  },
  // Vite reloads the page when it meets a package for the first time, which would end the test.
  optimizeDeps: {
    entries: ['src/routes/**/*.svelte', 'tests/components/**/*.ts'],
  },
  define: {
    AUDIT: JSON.stringify(!!(process.env.AUDIT || process.env.SCREENSHOTS)),
    SCREENSHOTS: JSON.stringify(process.env.SCREENSHOTS ? resolve(process.env.SCREENSHOTS) : ''),
  },
  test: {
    name: 'components',
    include: ['tests/components/*.test.ts'],
    setupFiles: ['tests/components/support/setup.ts'],
    // The app then loads once, and not once for each file.
    isolate: false,
    maxWorkers: 2,
    sequence: { groupOrder: 1 },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      viewport: { width: 390, height: 844 },
      instances: [{ browser: 'chromium' }],
      provider: playwright({
        actionTimeout: 10_000,
        launchOptions: { ...launchOptions(), executablePath: findHeadlessShell() },
        contextOptions: {
          viewport: { width: 1280, height: 900 },
          reducedMotion: 'reduce',
          timezoneId: 'Asia/Kolkata',
          permissions: ['clipboard-read', 'clipboard-write'],
        },
      }),
    },
  },
};

export default defineConfig({
  test: {
    globalSetup: 'tests/support/bundle-messages.ts',
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [unit, components],
  },
});
