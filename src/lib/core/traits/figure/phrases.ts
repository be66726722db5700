/** Splits a cue into the phrases that are true of this person now, with their words tagged. */
import { anyHasTag, hasTag, taggerFor } from '$lib/core/words/tagger';
import { clausesOf, type LookClause, type LookTag } from '../reading/clauses';
import { withoutPast } from '../reading/when';
import { withoutOthers } from '../reading/whose';
import type { ClothColour } from './dyes';
import { COLOURS, STYLES, WORN, type Style } from './vocabulary';

type OwnTag = ClothColour | Style | keyof typeof WORN;

export interface CueWord {
  key: string;
  tags: readonly (OwnTag | LookTag)[];
}

const CLOTH_COLOURS = Object.keys(COLOURS) as ClothColour[];
const INHERITED = Object.keys({ ...WORN, ...STYLES }) as OwnTag[];
const tag = taggerFor<OwnTag>([COLOURS, WORN, STYLES], INHERITED);

export const colourOf = (word?: CueWord): ClothColour | undefined =>
  CLOTH_COLOURS.find((colour) => hasTag(word, colour));

/** The words of each clause that nothing denies. A denial goes on past "or": "no red or blue". */
function undenied(clauses: readonly LookClause[]): CueWord[][] {
  let isDenied = false;
  return clauses.map(({ words }) => {
    const isExcepted = hasTag(words[0], 'but') && words.length === 2;
    isDenied = (isDenied && hasTag(words[0], 'or')) || isExcepted || anyHasTag(words, 'deniesBack');
    return words.flatMap((word) => {
      isDenied ||= hasTag(word, 'denies');
      const tags = [...word.tags, ...(tag(word.key)[0]?.tags ?? [])];
      return isDenied ? [] : { key: word.key, tags };
    });
  });
}

/** Joins a clause that ends in a colour to one that goes on with colours: "black and white shirt". */
export function phrasesOf(text: string): CueWord[][] {
  const phrases: CueWord[][] = [];
  for (const words of undenied(withoutPast(withoutOthers(clausesOf(text))))) {
    const open = phrases.at(-1) ?? [];
    const goesOn = colourOf(open.at(-1)) && hasTag(words[0], 'and', 'or') && colourOf(words[1]);
    if (goesOn) open.push(...words);
    else phrases.push(words);
  }
  return phrases;
}
