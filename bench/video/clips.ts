/** What the video folder holds. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const SMILING = 'one-person-expressions.gif';
export const TURNING = 'two-people-turning.gif';

export const clipsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => /\.(mpg|gif|mkv|mp4|webm)$/.test(file))
    .sort();

/** The talkers' clips, person by person. `talker-a-1.mpg` and `talker-a-2.mpg` show one person. */
export function talkersIn(folder: string): string[][] {
  const personIn = (file: string): string | undefined => /^talker-([^-.]+)/.exec(file)?.[1];
  const files = clipsIn(folder).filter(personIn);
  return [...new Set(files.map(personIn))].map((person) =>
    files.filter((file) => personIn(file) === person),
  );
}

export const facesBeside = (folder: string): string => join(folder, '..', 'faces');
