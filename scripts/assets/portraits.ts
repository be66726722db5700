import { SAMPLE_FACES } from '../../src/lib/engines/portraits/faces';
import { drawPortrait } from '../../src/lib/engines/portraits/portrait';
import type { Asset } from './asset';

/** The sample people as files, so that the landing page needs none of the code that draws them. */
export const portraits: Asset[] = Object.entries(SAMPLE_FACES).map(([name, features]) => {
  const svg = drawPortrait(features, { smile: 0.85 });
  return { name: `${name}.svg`, inputs: [svg], make: () => svg };
});
