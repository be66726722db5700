/** The rules that say where a whole clause is filed. */
import { CUE_KINDS } from '$lib/core/people/details';
import { anyHasTag, hasTag } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import type { ClauseStanding } from './standing';
import { cueIn, hasCase, isVerb, type Clause, type Word } from './words';

/** `note` is how the user knows somebody, which Halo says. An `aside` is kept, and never said. */
export const PLACES = ['name', 'note', 'whereMet', ...CUE_KINDS, 'aside', 'leftOut'] as const;
export type Place = (typeof PLACES)[number];

const isGlue = (word: Word): boolean =>
  hasTag(word, 'beforeName', 'closing', 'article', 'speaker', 'me', 'marks');

function saysHowKnown(clause: Clause): boolean {
  if (anyHasTag(clause, 'news', 'wears')) return false;
  if (anyHasTag(clause, 'relation', 'trade', 'knows', 'handles', 'my', 'me', 'met')) return true;
  const tellsEvent = clause.some(isVerb) || anyHasTag(clause, 'was');
  return !tellsEvent && clause.some((word) => hasTag(word, 'place') || word.key === 'from');
}

const saysWhere = (word: Word): boolean =>
  hasTag(word, 'at') || hasCase(word, 'within') || (hasTag(word, 'place') && !isLatin(word));

/** In "met my sister at college", it wasn't the user who met them. */
const isWhoWasMet = (word: Word): boolean =>
  hasTag(word, 'relation') && word.before?.before?.key === 'met';

/** The first rule that gives a place decides. A clause that none places is an aside. */
const RULES: Record<
  string,
  (clause: Clause, standing?: ClauseStanding) => Place | false | undefined
> = {
  'only hesitates': (clause) => clause.every(isGlue) && 'leftOut',
  'only gives the name': (clause) =>
    clause.every((word) => hasTag(word, 'ownName') || isGlue(word)) && 'name',
  'is in doubt': (_, standing) => standing === 'doubtful' && 'aside',
  'names a look': (clause, standing) => standing === 'plain' && cueIn(clause),
  'names a look that is over': (clause) =>
    !!cueIn(clause) && !anyHasTag(clause, 'handles') && 'aside',
  'says where they met': (clause) =>
    anyHasTag(clause, 'met') && clause.some(saysWhere) && !clause.some(isWhoWasMet) && 'whereMet',
  'says how the user knows them': (clause) => saysHowKnown(clause) && 'note',
};

export function placeOf(clause: Clause, standing?: ClauseStanding): Place {
  for (const rule of Object.values(RULES)) {
    const place = rule(clause, standing);
    if (place) return place;
  }
  return 'aside';
}
