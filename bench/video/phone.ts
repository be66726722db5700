import { chromium, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withBuildServed } from '../../scripts/site/serve-build';
import { launchOptions } from '../../tests/support/chromium';
import { inPage } from '../../tests/support/journeys';
import { writeReel, type ReelScene } from './reel';

export interface Phone {
  /** The browser profile's folder, which keeps the people from one run to the next. */
  profile: string;
  siteUrl: string;
}

/** Makes a reel from scenes whose clips are named as in the video folder. */
export type ReelMaker = (scenes: readonly ReelScene[]) => string;

/** Serves the built site to a new phone, and clears up after it. */
export async function withPhone(
  folder: string,
  use: (phone: Phone, film: ReelMaker) => Promise<void>,
): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'halo-video-'));
  const film: ReelMaker = (scenes) =>
    writeReel(join(scratch, `${crypto.randomUUID()}.mjpeg`), folder, scenes);
  try {
    await withBuildServed((siteUrl) => use({ profile: join(scratch, 'profile'), siteUrl }, film));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Starts Chromium with `reel` as its camera. */
export async function withCamera<Result>(
  { profile, siteUrl }: Phone,
  reel: string,
  use: (page: Page) => Promise<Result>,
  flags: string[] = [],
): Promise<Result> {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions([
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${reel}`,
      ...flags,
    ]),
    baseURL: siteUrl,
    viewport: { width: 390, height: 844 },
    permissions: ['camera'],
  });
  try {
    await context.addInitScript(inPage('outputs'));
    await context.addInitScript(inPage('reel-log'));
    return await use(await context.newPage());
  } finally {
    await context.close();
  }
}
