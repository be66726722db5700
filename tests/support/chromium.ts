import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** CHROMIUM_PATH, else the Chromium on PATH, else undefined for Playwright's own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
}

/** Gives a machine with no GPU a software WebGL. */
export const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

export function launchOptions(args: string[] = []): LaunchOptions {
  return {
    executablePath: findChromium(),
    channel: 'chromium',
    args: ['--disable-background-networking', ...args],
  };
}
