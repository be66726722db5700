import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** A path as it was meant where `npm run` was typed. */
export const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

export function writeJson(file: string, figures: object): void {
  mkdirSync(dirname(fromCaller(file)), { recursive: true });
  writeFileSync(fromCaller(file), `${JSON.stringify(figures, null, 2)}\n`);
}

/** Prints whether a target was met. A missed one fails the run. */
export function judge(target: string, isMet: boolean): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${target}`);
  if (!isMet) process.exitCode = 1;
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
