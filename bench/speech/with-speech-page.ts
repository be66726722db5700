import type { Page } from '@playwright/test';
import { execSync } from 'node:child_process';
import { build } from 'vite';
import { withHarnessPage } from '../harness/with-page';

const PAGE_FOLDER = `${process.cwd()}/.svelte-kit/speech-bench`;

/** Runs a benchmark on a page that has the speech worker, just as the site ships it. */
export async function withSpeechPage<T>(use: (page: Page) => Promise<T>): Promise<T> {
  execSync('npx tsx scripts/prepare-assets.ts && npx svelte-kit sync');
  await build({
    configFile: false,
    root: 'bench/speech',
    base: './',
    logLevel: 'error',
    build: { outDir: PAGE_FOLDER, emptyOutDir: true },
  });
  return withHarnessPage({ speech: 'static/speech', listening: PAGE_FOLDER }, async (page) => {
    await page.goto(new URL('/listening/', page.url()).href);
    return use(page);
  });
}
