/** Reads from the user's words what the traits leave open, such as a bun or a ponytail. */
import { anyHasTag } from '$lib/core/words/tagger';
import type { Traits } from '../traits';
import { phrasesOf } from './phrases';
import type { Style } from './vocabulary';

export interface StatedStyles {
  tied?: 'bun' | 'ponytail';
  braided?: 'plait' | 'locs';
  hat?: 'brimless' | 'peaked';
}

/** A style counts only beside its trait, so a tap on another trait wins over the words. */
export function readStyles(
  cues: { clothes?: string; hair?: string },
  traits: Traits,
): StatedStyles {
  const said = <One extends Style>(...styles: One[]): One | undefined => {
    const words = [cues.hair, cues.clothes].flatMap((cue = '') => phrasesOf(cue).flat());
    return styles.find((style) => anyHasTag(words, style));
  };
  return {
    tied: traits.hairForm === 'tied' ? said('bun', 'ponytail') : undefined,
    braided: traits.hairForm === 'braided' ? said('locs', 'plait') : undefined,
    hat: traits.headwear === 'hat' ? said('brimless', 'peaked') : undefined,
  };
}
