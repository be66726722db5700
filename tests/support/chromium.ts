import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** CHROMIUM_PATH, else the Chromium on PATH, else undefined for Playwright's own. */
function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? findOnPath('chromium', 'chromium-browser');
}

/**
 * As `findChromium`, but prefers the build that has no toolbar to draw for each profile and page.
 */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM_PATH ?? findOnPath('chromium-headless-shell') ?? findChromium();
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
