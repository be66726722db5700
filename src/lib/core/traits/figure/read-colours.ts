/** Reads from the user's words the colours that a figure shows. When unsure, it leaves one out. */
import { hasTag, isUnlisted } from '$lib/core/words/tagger';
import type { Traits } from '../traits';
import { BRIGHT_HAIR, type ClothColour, type HairColour } from './dyes';
import { colourOf, phrasesOf, type CueWord } from './phrases';

export interface StatedColours {
  clothes?: ClothColour;
  headwear?: ClothColour;
  beard?: HairColour;
  /** Which colour brightly dyed hair is. The traits hold every other colour of hair. */
  hair?: ClothColour;
}

/** The cues in which colours may stand. */
export type ColourCues = Partial<Record<'clothes' | 'hair' | 'beard', string>>;

/** The things that a colour may belong to. */
type Thing = 'coat' | 'garment' | 'headwear' | 'scarf' | 'beard' | 'hair' | 'other';

const BEARD_COLOURS: Partial<Record<ClothColour, HairColour>> = {
  black: 'black',
  brown: 'brown',
  yellow: 'blonde',
  red: 'red',
  orange: 'red',
  white: 'grey',
  grey: 'grey',
};

/** The thing that a word names. "Top" and "dress" name none in "top hat" and "dress shoes". */
function thingOf(word: CueWord, next?: CueWord): Thing | undefined {
  if (hasTag(word, 'shade')) return undefined;
  if (/^(top|dress)$/.test(word.key) && next && thingOf(next)) return undefined;
  if (hasTag(word, 'coat')) return 'coat';
  if (hasTag(word, 'garment')) return 'garment';
  if (hasTag(word, 'headwear:scarf', 'headwear:turban', 'headwear:hat')) return 'headwear';
  if (hasTag(word, 'beard:beard', 'beard:moustache')) return 'beard';
  if (hasTag(word, 'cloth')) return 'scarf';
  if (hasTag(word, 'hair')) return 'hair';
  return hasTag(word, 'extra', 'naming', 'thing') ? 'other' : undefined;
}

/** The thing that follows a colour. Unlisted words may stand between: "red leather jacket". */
function thingAfter(words: readonly CueWord[]): Thing | undefined {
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
function thingBefore(words: readonly CueWord[]): Thing | undefined {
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
    ...colouredThings(hair, 'hair'),
    ...colouredThings(beard, 'beard'),
  ];
  const first = (thing: Thing): ClothColour | undefined => stated.find(([of]) => of === thing)?.[1];
  const ofBeard = first('beard');
  const ofHair = traits.hairColour === 'bright' ? first('hair') : undefined;
  return {
    clothes: first('coat') ?? first('garment'),
    headwear: first('headwear') ?? (traits.headwear === 'scarf' ? first('scarf') : undefined),
    beard: ofBeard && BEARD_COLOURS[ofBeard],
    hair: BRIGHT_HAIR.find((colour) => colour === ofHair),
  };
}
