import { CUE_KINDS } from '$lib/core/people/details';
import { hasTag, take, walk, type SentenceWord } from './words';

/** Titles aside. A longer run of unknown words is more likely a name and then something else. */
const MOST_NAME_WORDS = 3;

const isCapitalised = (word: SentenceWord): boolean => /^\p{Lu}/u.test(word.text);
const isLowerCase = (word: SentenceWord): boolean => /^\p{Ll}/u.test(word.text);

/** A word of its own, such as "के", and not an ending on the word that it governs. */
const isPostposition = (word: SentenceWord | undefined): boolean =>
  hasTag(word, 'within', 'owns') && word?.listed === true;

const isGujaratiObject = (word: SentenceWord): boolean => !word.listed && /...ને$/u.test(word.text);

const isKnowing = (word: SentenceWord): boolean => /^(?:i|we|know)$/i.test(word.text);

function couldBeName(word: SentenceWord): boolean {
  if (!/^\p{L}[\p{L}\p{M}\p{Cf}'’.-]*$/u.test(word.text)) return false;
  if (word.roles.size === 0 || /^\p{Lu}\.$/u.test(word.text)) return true;
  if (isGujaratiObject(word)) return hasTag(word.before, 'subject') || !word.before;
  // Names that are also words: "Mr Green" and "Bob", but not "green parka" or "a bob".
  if (hasTag(word, 'colour')) return !hasTag(word.after, 'colour', 'quality', ...CUE_KINDS);
  if (/^(?:bob|ben|mara|mari|mila|mili)$/i.test(word.text)) {
    return (
      !hasTag(word.before, 'article', 'quality', 'colour', 'within') &&
      !hasTag(word.after, 'relation')
    );
  }
  // "રવીના મારી બહેન" only ends like "of".
  if (hasTag(word, 'owns') && /^\p{Script=Gujarati}{4,}$/u.test(word.text)) {
    const beforeCue = hasTag(word.before, 'relation') && hasTag(word.after, 'colour', 'quality');
    return beforeCue || !word.after || hasTag(word.after, 'my', 'is', 'subject');
  }
  const { before } = word;
  return (
    /^\p{Lu}\p{Ll}/u.test(word.text) &&
    hasTag(word, 'quality', 'ordinary', 'place', 'relation') &&
    !hasTag(word, 'title') &&
    before !== undefined &&
    isCapitalised(before) &&
    (before.roles.size === 0 || hasTag(before, 'title'))
  );
}

/** Where a name stops, in unknown words that run on: "sam repairs the boiler", "रमेश डाकघर में". */
function withoutRunOn(run: SentenceWord[], first: SentenceWord): SentenceWord[] {
  const next = run.at(-1)?.after;
  if (isCapitalised(first) && run.every(isCapitalised)) return run;
  if (run.length > MOST_NAME_WORDS || (isCapitalised(first) && run.length > 2)) {
    const lastCapital = run.slice(0, MOST_NAME_WORDS + 1).findLastIndex(isCapitalised);
    return run.slice(0, Math.max(1, lastCapital + 1));
  }
  const last = run.at(-1) ?? first;
  const lastBelongsToNext =
    (isPostposition(next) && !isCapitalised(last)) ||
    (isLowerCase(last) &&
      hasTag(next, 'article', 'at', 'place') &&
      /(?:s|ed|ing)$/.test(last.text));
  return lastBelongsToNext && run.length > 1 ? run.slice(0, -1) : run;
}

/** "Doctor Shah" has a title, but in "my doctor Priya" the word is how the user knows her. */
function isTitle(word: SentenceWord): boolean {
  if (!hasTag(word, 'title')) return false;
  const { before } = word;
  if (!hasTag(word, 'relation') || !before) return true;
  return hasTag(before, 'opener', 'is', 'naming', 'met', 'relation', 'title');
}

function nameFrom(first: SentenceWord): SentenceWord[] {
  const isPlain = (word: SentenceWord): boolean => couldBeName(word) && !hasTag(word, 'respect');
  const run = withoutRunOn([first, ...walk(first, 'after', isPlain)], first);
  const respects = walk(run.at(-1) ?? first, 'after', (word) => hasTag(word, 'respect'));
  const surname = respects.slice(-1).flatMap((word) => walk(word, 'after', isPlain));
  // "જયેશ ભાઈ પટેલ", but not the object of a verb in "નીલા બેન શાક વેચે છે".
  const next = surname[0]?.after;
  const hasSurname = surname.length === 1 && !isPostposition(next) && !hasTag(next, 'ordinary');
  return [
    ...walk(first, 'before', isTitle).reverse(),
    ...run,
    ...respects,
    ...(hasSurname ? surname : []),
  ];
}

/** How strongly the sentence says that these words are the name. Zero rules them out. */
function evidenceFor(name: SentenceWord[], words: SentenceWord[]): number {
  const [first, last] = [name[0], name.at(-1)];
  if (!first || !last) return 0;
  const earlier = words.slice(0, words.indexOf(first));
  const lead = earlier.findLast((word) => !hasTag(word, 'is'));
  if (hasTag(lead, 'naming') || hasTag(last.after, 'naming')) return 5;
  if (
    hasTag(first.before, 'at', 'link', 'article', 'my', 'their') &&
    /^[a-z]/i.test(lead?.text ?? '')
  )
    return 0;
  if (isPostposition(last.after)) return 0;
  const opens = earlier.every((word) => hasTag(word, 'opener', 'is', 'subject', 'met'));
  // After "he" comes a verb, but "मैं विकास से" and "હું સુરેશને" have an object there.
  const isObject = /^(?:से|se|સાથે|જોડે)$/u.test(last.after?.text ?? '') || isGujaratiObject(last);
  const isVerb = hasTag(first.before, 'subject') && !hasTag(first.before, 'opener') && !isObject;
  if (opens && (!isVerb || isCapitalised(first))) return 4;
  if (name.some((word) => hasTag(word, 'title', 'respect'))) return 3;
  if (hasTag(last.after, 'relation') && !isCapitalised(first)) return 0;
  if (hasTag(lead, 'relation')) return isCapitalised(first) ? 3 : 2;
  if (hasTag(first.before, 'met', 'is') && isCapitalised(first)) return 2;
  const standsAlone = !first.before && !last.after;
  return standsAlone || (isCapitalised(first) && !hasTag(first.before, 'quality')) ? 1 : 0;
}

/** Takes the likeliest name, with the words that only present it: "this is", "her name is". */
export function takeName(words: SentenceWord[]): string {
  const [best] = words
    .filter((word) => couldBeName(word) && !(word.before && couldBeName(word.before)))
    .map(nameFrom)
    .map((name) => ({ name, evidence: evidenceFor(name, words) }))
    .filter(({ evidence }) => evidence > 0)
    .sort((one, other) => other.evidence - one.evidence);
  const [first, last] = [best?.name[0], best?.name.at(-1)];
  if (!best || !first || !last) return '';

  const name = take(best.name).replace(/(?<=...)ને$/u, '');
  const presents = (word: SentenceWord): boolean => hasTag(word, 'opener', 'is', 'naming', 'their');
  const presenting = walk(first, 'before', presents);
  take(presenting);
  // "मेरे बॉस का नाम" and "મારા બોસનું નામ" leave the boss.
  const owner = presenting.find((word) => hasTag(word, 'naming'))?.before;
  if (owner && isPostposition(owner)) take([owner]);
  else if (owner && hasTag(owner, 'owns')) owner.text = owner.text.replace(/(?:નું|['’]s)$/u, '');
  if (/^know$/i.test(first.before?.text ?? '')) take(walk(first, 'before', isKnowing));
  take(walk(last, 'after', (word) => hasTag(word, 'is', 'naming')));
  // "Sam and I row together" makes no sense without Sam.
  if (/^and (?:i|me)$/i.test(`${last.after?.text} ${last.after?.after?.text}`)) {
    for (const word of best.name) word.taken = false;
  }
  // Dictation often gives no capitals, or only the sentence's first.
  if (/ \p{Lu}/u.test(name)) return name;
  return name.replace(/(?<=^| )(?!ji$)\p{Ll}/gu, (letter) => letter.toUpperCase());
}
