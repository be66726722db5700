/**
 * Writes the cut fonts, the portraits, the figures, the word lists and the speech download. What is
 * slow to make is made once.
 */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_FACES } from '../src/lib/engines/portraits/faces';
import { drawPortrait } from '../src/lib/engines/portraits/portrait';
import type { Asset } from './assets/asset';
import { figures } from './assets/figures';
import { firstNames } from './assets/first-names';
import { fonts } from './assets/fonts';
import { zippedSpeechFiles } from './assets/speech';
import { writeSpeechFolder } from './assets/speech-folder';
import { thesaurus } from './assets/thesaurus';

const FOLDER = 'src/lib/generated';

/** The sample people as files, so that the landing page needs none of the code that draws them. */
const portraits: Asset[] = Object.entries(SAMPLE_FACES).map(([name, features]) => {
  const svg = drawPortrait(features, { smile: 0.85 });
  return { name: `${name}.svg`, inputs: [svg], make: () => svg };
});

const ASSETS = [...fonts, ...portraits, ...figures, firstNames, thesaurus, ...zippedSpeechFiles];

mkdirSync(FOLDER, { recursive: true });
for (const { name, inputs, make } of ASSETS) {
  const file = join(FOLDER, name);
  const stamp = `${file}.sha256`;
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash('sha256')).digest('hex');
  if (existsSync(file) && existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) continue;
  writeFileSync(file, await make());
  writeFileSync(stamp, hash);
}
await writeSpeechFolder(FOLDER);
