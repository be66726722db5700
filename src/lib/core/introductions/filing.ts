/** The rules that say where a whole clause is filed. */
import { CUE_KINDS, type CueKind } from '$lib/core/people/details';
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import type { ClauseStanding } from './standing';
import { lookOf, type Word } from './words';

/** `note` is how the user knows somebody, which Halo says. An `aside` is kept, and never said. */
export const PLACES = ['name', 'note', 'whereMet', ...CUE_KINDS, 'aside', 'leftOut'] as const;
export type Place = (typeof PLACES)[number];

interface Case {
  words: readonly Word[];
  standing: ClauseStanding;
  /** Where the clause before it went. */
  last: Place | undefined;
}

export const isCue = (place: Place | undefined): place is CueKind =>
  CUE_KINDS.some((kind) => kind === place);
const isGlue = (word: Word): boolean =>
  hasTag(word, 'beforeName', 'closing', 'article', 'speaker', 'me', 'marks');

/** The kind of the clause's cue. A part of the body only says where a cue is: "nose ring". */
function lookIn(words: readonly Word[]): CueKind | undefined {
  const looks = words.filter(lookOf);
  const main = looks.findLast((word) => !hasTag(word, 'body', 'describes')) ?? looks.at(-1);
  return main && lookOf(main);
}

/** Whether the words only name a thing, with no verb: "a mustard gansey". */
const isThing = (words: readonly Word[]): boolean =>
  words.every(
    (word) =>
      (isUnlisted(word) && !word.key.endsWith('ing')) ||
      hasTag(
        word,
        'describes',
        'beforeName',
        'closing',
        'article',
        'adverb',
        'with',
        'of',
        'wears',
        'worn',
        'now',
        'but',
        'wordName',
      ),
  );

function saysHowKnown(words: readonly Word[]): boolean {
  if (anyHasTag(words, 'news')) return false;
  if (anyHasTag(words, 'relation', 'trade', 'knows', 'handles', 'my', 'me', 'met'))
    return !anyHasTag(words, 'wears');
  const tellsEvent = words.some(
    (word) =>
      hasTag(word, 'verb', 'was', 'wears') || (isUnlisted(word) && /..(?:ed|ing)$/.test(word.key)),
  );
  return !tellsEvent && words.some((word) => hasTag(word, 'place') || word.key === 'from');
}

/** The first rule that gives a place decides. */
const RULES: Record<string, (clause: Case) => Place | false | undefined> = {
  'only gives the name': ({ words }) =>
    anyHasTag(words, 'ownName') &&
    words.every((word) => hasTag(word, 'ownName') || isGlue(word)) &&
    'name',
  'only hesitates': ({ words }) => words.every(isGlue) && 'leftOut',
  'is not so, or not of them': ({ words, standing }) =>
    standing !== 'plain' &&
    (standing !== 'past' || !!lookIn(words) || !saysHowKnown(words)) &&
    'aside',
  'names a look': ({ words }) => !anyHasTag(words, 'handles') && lookIn(words),
  'says what they wear': ({ words }) => anyHasTag(words, 'dresses') && 'clothes',
  'says where they met': ({ words }) =>
    anyHasTag(words, 'met') &&
    words.some(
      (word) =>
        word.ending === 'in' ||
        hasTag(word, 'at', 'within') ||
        (hasTag(word, 'place') && !isLatin(word)),
    ) &&
    // In "met my sister at college", it wasn't the user who met them.
    !words.some((word) => hasTag(word, 'relation') && word.before?.before?.key === 'met') &&
    'whereMet',
  'is only a colour': ({ words }) =>
    isThing(words) && anyHasTag(words, 'colour') && (words.some(isUnlisted) ? 'clothes' : 'hair'),
  'adds a thing to a look': ({ words, last }) =>
    isCue(last) &&
    isThing(words) &&
    (hasTag(words[0], 'and') || anyHasTag(words, 'worn', 'describes')) &&
    last,
  'says how the user knows them': ({ words }) => saysHowKnown(words) && 'note',
};

export function placeOf(clause: Case): Place {
  for (const rule of Object.values(RULES)) {
    const place = rule(clause);
    if (place) return place;
  }
  return 'aside';
}
