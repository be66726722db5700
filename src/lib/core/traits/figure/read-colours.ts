/** Reads from the user's words the colours that a figure shows. When unsure, it leaves one out. */
import { anyHasTag, hasTag, isUnlisted, taggerFor } from '$lib/core/words/tagger';
import { clausesOf, type LookClause, type LookTag } from '../reading/clauses';
import { withoutPast } from '../reading/when';
import { withoutOthers } from '../reading/whose';
import type { Traits } from '../traits';
import type { ClothColour, HairColour } from './dyes';
import { COLOURS, WORN } from './vocabulary';

export interface StatedColours {
  clothes?: ClothColour;
  headwear?: ClothColour;
  beard?: HairColour;
}

/** The cues in which colours may stand. */
export type ColourCues = Partial<Record<'clothes' | 'hair' | 'beard', string>>;

type OwnTag = ClothColour | keyof typeof WORN;

/** The things that a colour may belong to. */
type Thing = 'coat' | 'garment' | 'headwear' | 'scarf' | 'beard' | 'other';

interface ColourWord {
  key: string;
  tags: readonly (OwnTag | LookTag)[];
}

const CLOTH_COLOURS = Object.keys(COLOURS) as ClothColour[];
const tag = taggerFor<OwnTag>([COLOURS, WORN], Object.keys(WORN) as OwnTag[]);

const BEARD_COLOURS: Partial<Record<ClothColour, HairColour>> = {
  black: 'black',
  brown: 'brown',
  yellow: 'blonde',
  red: 'red',
  orange: 'red',
  white: 'grey',
  grey: 'grey',
};

const colourOf = (word?: ColourWord): ClothColour | undefined =>
  CLOTH_COLOURS.find((colour) => hasTag(word, colour));

/** The thing that a word names. "Top" and "dress" name none in "top hat" and "dress shoes". */
function thingOf(word: ColourWord, next?: ColourWord): Thing | undefined {
  if (hasTag(word, 'shade')) return undefined;
  if (/^(top|dress)$/.test(word.key) && next && thingOf(next)) return undefined;
  if (hasTag(word, 'coat')) return 'coat';
  if (hasTag(word, 'garment')) return 'garment';
  if (hasTag(word, 'headwear:scarf', 'headwear:turban', 'headwear:hat')) return 'headwear';
  if (hasTag(word, 'beard:beard', 'beard:moustache')) return 'beard';
  if (hasTag(word, 'cloth')) return 'scarf';
  return hasTag(word, 'extra', 'naming', 'hair', 'thing') ? 'other' : undefined;
}

/** The words of each clause that nothing denies. A denial goes on past "or": "no red or blue". */
function undenied(clauses: readonly LookClause[]): ColourWord[][] {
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
function phrasesOf(text: string): ColourWord[][] {
  const phrases: ColourWord[][] = [];
  for (const words of undenied(withoutPast(withoutOthers(clausesOf(text))))) {
    const open = phrases.at(-1) ?? [];
    const goesOn = colourOf(open.at(-1)) && hasTag(words[0], 'and', 'or') && colourOf(words[1]);
    if (goesOn) open.push(...words);
    else phrases.push(words);
  }
  return phrases;
}

/** The thing that follows a colour. Unlisted words may stand between: "red leather jacket". */
function thingAfter(words: readonly ColourWord[]): Thing | undefined {
  let found: Thing | undefined;
  for (const [at, word] of words.entries()) {
    const thing = thingOf(word, words[at + 1]);
    if (thing) return thing;
    if (hasTag(word, 'link', 'place') || word.key === 'with' || (found && colourOf(word))) break;
    if (isUnlisted(word)) found = 'other';
  }
  return found;
}

/** The thing that a colour comes after: "hijab, usually pink". */
function thingBefore(words: readonly ColourWord[]): Thing | undefined {
  const word = words.findLast((one) => thingOf(one) ?? isUnlisted(one));
  return word && (thingOf(word) ?? 'other');
}

/** Each colour in a cue, with its thing. One that stands alone is of the cue's own subject. */
function colouredThings(text: string, subject: Thing): [Thing, ClothColour][] {
  return phrasesOf(text).flatMap((words, nth, phrases) =>
    words.flatMap((word, at): [Thing, ClothColour][] => {
      const colour = colourOf(word);
      if (!colour) return [];
      const before = [...(phrases[nth - 1] ?? []), ...words.slice(0, at)];
      return [[thingAfter(words.slice(at + 1)) ?? thingBefore(before) ?? subject, colour]];
    }),
  );
}

export function readColours(cues: ColourCues, traits: Traits): StatedColours {
  const { clothes = '', hair = '', beard = '' } = cues;
  const stated = [
    ...colouredThings(clothes, 'garment'),
    ...colouredThings(hair, 'other'),
    ...colouredThings(beard, 'beard'),
  ];
  const first = (thing: Thing): ClothColour | undefined => stated.find(([of]) => of === thing)?.[1];
  const ofBeard = first('beard');
  return {
    clothes: first('coat') ?? first('garment'),
    headwear: first('headwear') ?? (traits.headwear === 'scarf' ? first('scarf') : undefined),
    beard: ofBeard && BEARD_COLOURS[ofBeard],
  };
}
