/** Writes the cut fonts and the portraits. Vite then gives each a name that can be cached for ever. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fonts } from './assets/fonts';
import { portraits } from './assets/portraits';

const FOLDER = 'src/lib/generated';

mkdirSync(FOLDER, { recursive: true });
for (const { name, inputs, make } of [...fonts, ...portraits]) {
  const file = join(FOLDER, name);
  const stamp = `${file}.sha256`;
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash('sha256')).digest('hex');
  if (existsSync(file) && existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) continue;
  writeFileSync(file, await make());
  writeFileSync(stamp, hash);
}
