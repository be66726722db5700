import type { Asker, Asking } from './asking';
import { textOf, type Detail } from './details';
import type { News } from './news';
import { BASE_FORMS, verbOf } from './vocabulary/verbs';
import { anyHasTag, hasTag, isUnlisted, type RecallWord } from './words';

const HELPER = /^(?:is|are|was|were|will)$/;
const ADVERB = /^(?:just|now|still|also|recently|finally|really)$/;
const PREPOSITION = /^(?:in|on|at|to|from|for|with)$/;
const ARTICLE = /^(?:an?|the|his|her|their)$/;
const DESCRIBING = /^(?:an?|the|his|her|their|new|old|big|first)$/;
const HELPER_OF = { present: 'does', past: 'did', ongoing: 'is' };
/** What these describe can be asked for with them left at the end: "What is she allergic to?" */
const STRANDED = /(?:(?:is|are) (?:called|named|allergic to)|(?:works|working) as|training for)$/;

const keysOf = (words: RecallWord[]): string => words.map(({ key }) => key).join(' ');

/** Whom the statement is about, as a question would put it. A pronoun stays when it is in doubt. */
function subjectOf(news: News, end: number, name: string): string | undefined {
  const words = news.words.slice(0, end);
  const [first] = words;
  if (!first) return news.followsOthers ? undefined : name;
  const pronoun = first.key.replace(/'.+/, '');
  if (end === 1 && /^(?:s?he|they)$/.test(pronoun)) {
    return news.followsOthers || pronoun === 'they' ? pronoun : name;
  }
  const isNoun = (word: RecallWord): boolean =>
    isUnlisted(word) || hasTag(word, 'relation', 'topic');
  if (end > 4 || !words.slice(1).every(isNoun)) return undefined;
  const [whole, rest] = [textOf(news, 0, end), textOf(news, 1, end)];
  if (name.toLowerCase().split(' ').includes(pronoun)) return whole;
  if (rest && ARTICLE.test(first.key)) {
    const isTheirs = /^(?:his|her)$/.test(first.key) && !news.followsOthers;
    return `${isTheirs ? `${name}’s` : first.key} ${rest}`;
  }
  if (hasTag(first, 'relation')) return `${name}’s ${first.key} ${rest}`;
  return hasTag(first, 'topic') && !first.key.endsWith('ed')
    ? `the ${first.key} ${rest}`
    : undefined;
}

/** "She starts" as "does Sam start", and where the rest of the statement begins. */
function turnedRound(news: News, name: string): { opening: string; rest: number } | undefined {
  const { words } = news;
  const at = words.findIndex((word) => HELPER.test(word.key) || hasTag(word, 'verb'));
  const [found, next] = [words[at], words[at + 1]];
  if (!found) return undefined;
  const subject = subjectOf(news, ADVERB.test(words[at - 1]?.key ?? '') ? at - 1 : at, name);
  if (!subject) return undefined;
  const verb = verbOf(found.key);
  const isPerfect =
    /^(?:has|had)$/.test(found.key) && /ed$|^(?:been|got|just|\w+en)$/.test(next?.key ?? '');
  if (!verb || isPerfect) return { opening: `${found.key} ${subject}`, rest: at + 1 };
  if (verb.form === 'ongoing') {
    const helper = { "she's": 'is', "he's": 'is', "they're": 'are' }[words[0]?.key ?? ''];
    const isBare = at === 0 || /^(?:daughter|son|wife|husband)$/.test(keysOf(words.slice(0, at)));
    if (!helper && !isBare) return undefined;
    return { opening: `${helper ?? 'is'} ${subject} ${found.key}`, rest: at + 1 };
  }
  if (words[0]?.key.endsWith("e's")) return undefined;
  return { opening: `${HELPER_OF[verb.form]} ${subject} ${verb.base}`, rest: at + 1 };
}

/** The question word for a detail, and the first word that it replaces. */
function questionWord(
  words: RecallWord[],
  { kind, from }: Detail,
): [Asking['asks'], number] | undefined {
  const start = words.slice(0, from).findLastIndex(({ key }) => !DESCRIBING.test(key)) + 1;
  const lead = words.slice(0, start);
  const [link, verb] = [lead.at(-1)?.key ?? '', verbOf(lead.at(-1)?.key)];
  if (STRANDED.test(keysOf(lead))) return ['what', start];
  if (kind === 'topic' || kind === 'thing') return verb?.takesThing ? ['what', start] : undefined;
  // Past "about" or "for", a time or a place belongs to something else than the verb.
  if (lead.some(({ key }) => /^(?:about|for|of|since|by|after|before)$/.test(key)))
    return undefined;
  if (kind === 'date') return /^(?:in|on|at)$/.test(link) ? ['when', start - 1] : undefined;
  if (kind !== 'place' || !/^(?:in|at|to|from)$/.test(link)) return undefined;
  const placed = lead.at(-2);
  const isPlaced =
    (/^(?:is|are|was|were)$/.test(placed?.key ?? '') && hasTag(words[from], 'place')) ||
    /^(?:up|back)$/.test(placed?.key ?? '') ||
    BASE_FORMS.has(placed?.key ?? '') ||
    /^(?:college|university|school|job|holiday|house|flat|shop)$/.test(placed?.key ?? '') ||
    (hasTag(placed, 'verb') && !placed?.key.startsWith('marri'));
  return isPlaced ? ['where', link === 'from' ? start : start - 1] : undefined;
}

/** English moves the question word to the front, and a helping verb before the subject. */
export const askInEnglish: Asker = (news, detail, name) => {
  const { words } = news;
  const turned = turnedRound(news, name);
  const [asks, cut] = questionWord(words, detail) ?? [];
  if (!turned || !asks || cut === undefined || cut < turned.rest) return undefined;
  const next = words[detail.to];
  const endsCleanly = !next || PREPOSITION.test(next.key) || hasTag(next, 'pointer', 'nearby');
  const isSecondClause = words.slice(turned.rest).some(({ key }) => HELPER.test(key));
  if (!endsCleanly || isSecondClause || anyHasTag(words, 'romanised')) return undefined;
  return {
    asks,
    before: `${turned.opening} ${textOf(news, turned.rest, cut)}`,
    after: textOf(news, detail.to),
    from: asks === 'what' ? cut : detail.from,
  };
};
