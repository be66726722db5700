import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../tests/support/chromium';
import { inPage } from '../../tests/support/journeys';

export interface Phone {
  /** The browser profile's folder, which keeps the people from one run to the next. */
  profile: string;
  siteUrl: string;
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
