import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { MANIFEST_FILE, type Manifest } from '../../src/lib/platform/offline/manifest';
import { sha256 } from './sources';

/** Files are cut into parts, so that a broken download loses little on any host. */
const PART_BYTES = 512 * 1024;

/**
 * Makes `folder` hold these files, in parts named by their contents, and a manifest. Scripts stay
 * whole.
 */
export function writeFolder(folder: string, contents: Record<string, Uint8Array>): void {
  /** By way of a rename, so that an interrupted run leaves no half file under a trusted name. */
  function write(file: string, data: Uint8Array | string): void {
    writeFileSync(join(folder, `${file}.part`), data);
    renameSync(join(folder, `${file}.part`), join(folder, file));
  }

  mkdirSync(folder, { recursive: true });
  const files = Object.entries(contents).map(([name, data]) => {
    const size = name.endsWith('.js') ? data.length : PART_BYTES;
    const parts = Array.from({ length: Math.ceil(data.length / size) }, (_, index) => {
      const part = data.subarray(index * size, (index + 1) * size);
      const path = `${parse(name).name}.${sha256(part).slice(0, 12)}${parse(name).ext}`;
      if (!existsSync(join(folder, path))) write(path, part);
      return { path, bytes: part.length };
    });
    return { name, parts };
  });
  write(MANIFEST_FILE, JSON.stringify({ version: 1, files } satisfies Manifest));

  const current = [MANIFEST_FILE, ...files.flatMap(({ parts }) => parts.map(({ path }) => path))];
  for (const file of readdirSync(folder)) {
    if (!current.includes(file)) rmSync(join(folder, file));
  }
}
