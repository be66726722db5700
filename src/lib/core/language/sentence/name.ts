import { CUE_KINDS } from '$lib/core/people/details';
import { plays, take, walk, type Word } from './words';

/** Titles aside. A longer run of unknown words is more likely a name and then something else. */
const MOST_NAME_WORDS = 3;

const isCapitalised = (word: Word): boolean => /^\p{Lu}/u.test(word.text);
const isLowerCase = (word: Word): boolean => /^\p{Ll}/u.test(word.text);

/** A word of its own, such as "के", and not an ending on the word that it governs. */
const isPostposition = (word: Word | undefined): boolean =>
  plays(word, 'within', 'owns') && word?.listed === true;

const isGujaratiObject = (word: Word): boolean => !word.listed && /...ને$/u.test(word.text);

const isKnowing = (word: Word): boolean => /^(?:i|we|know)$/i.test(word.text);

function couldBeName(word: Word): boolean {
  if (!/^\p{L}[\p{L}\p{M}\p{Cf}'’.-]*$/u.test(word.text)) return false;
  if (word.roles.size === 0 || /^\p{Lu}\.$/u.test(word.text)) return true;
  if (isGujaratiObject(word)) return plays(word.before, 'subject') || !word.before;
  // Names that are also words: "Mr Green" and "Bob", but not "green parka" or "a bob".
  if (plays(word, 'colour')) return !plays(word.after, 'colour', 'quality', ...CUE_KINDS);
  if (/^(?:bob|ben|mara|mari|mila|mili)$/i.test(word.text)) {
    return (
      !plays(word.before, 'article', 'quality', 'colour', 'within') &&
      !plays(word.after, 'relation')
    );
  }
  // "રવીના મારી બહેન" only ends like "of".
  if (plays(word, 'owns') && /^\p{Script=Gujarati}{4,}$/u.test(word.text)) {
    const beforeCue = plays(word.before, 'relation') && plays(word.after, 'colour', 'quality');
    return beforeCue || !word.after || plays(word.after, 'my', 'is', 'subject');
  }
  const { before } = word;
  return (
    /^\p{Lu}\p{Ll}/u.test(word.text) &&
    plays(word, 'quality', 'ordinary', 'place', 'relation') &&
    !plays(word, 'title') &&
    before !== undefined &&
    isCapitalised(before) &&
    (before.roles.size === 0 || plays(before, 'title'))
  );
}

/** Where a name stops, in unknown words that run on: "sam repairs the boiler", "रमेश डाकघर में". */
function withoutRunOn(run: Word[], first: Word): Word[] {
  const next = run.at(-1)?.after;
  if (isCapitalised(first) && run.every(isCapitalised)) return run;
  if (run.length > MOST_NAME_WORDS || (isCapitalised(first) && run.length > 2)) {
    const lastCapital = run.slice(0, MOST_NAME_WORDS + 1).findLastIndex(isCapitalised);
    return run.slice(0, Math.max(1, lastCapital + 1));
  }
  const last = run.at(-1) ?? first;
  const lastBelongsToNext =
    (isPostposition(next) && !isCapitalised(last)) ||
    (isLowerCase(last) && plays(next, 'article', 'at', 'place') && /(?:s|ed|ing)$/.test(last.text));
  return lastBelongsToNext && run.length > 1 ? run.slice(0, -1) : run;
}

/** "Doctor Shah" has a title, but in "my doctor Priya" the word is how the user knows her. */
function isTitle(word: Word): boolean {
  if (!plays(word, 'title')) return false;
  const { before } = word;
  if (!plays(word, 'relation') || !before) return true;
  return plays(before, 'opener', 'is', 'naming', 'met', 'relation', 'title');
}

function nameFrom(first: Word): Word[] {
  const isPlain = (word: Word): boolean => couldBeName(word) && !plays(word, 'respect');
  const run = withoutRunOn([first, ...walk(first, 'after', isPlain)], first);
  const respects = walk(run.at(-1) ?? first, 'after', (word) => plays(word, 'respect'));
  const surname = respects.slice(-1).flatMap((word) => walk(word, 'after', isPlain));
  // "જયેશ ભાઈ પટેલ", but not the object of a verb in "નીલા બેન શાક વેચે છે".
  const next = surname[0]?.after;
  const hasSurname = surname.length === 1 && !isPostposition(next) && !plays(next, 'ordinary');
  return [
    ...walk(first, 'before', isTitle).reverse(),
    ...run,
    ...respects,
    ...(hasSurname ? surname : []),
  ];
}

/** How strongly the sentence says that these words are the name. Zero rules them out. */
function evidenceFor(name: Word[], words: Word[]): number {
  const [first, last] = [name[0], name.at(-1)];
  if (!first || !last) return 0;
  const earlier = words.slice(0, words.indexOf(first));
  const lead = earlier.findLast((word) => !plays(word, 'is'));
  if (plays(lead, 'naming') || plays(last.after, 'naming')) return 5;
  if (
    plays(first.before, 'at', 'link', 'article', 'my', 'their') &&
    /^[a-z]/i.test(lead?.text ?? '')
  )
    return 0;
  if (isPostposition(last.after)) return 0;
  const opens = earlier.every((word) => plays(word, 'opener', 'is', 'subject', 'met'));
  // After "he" comes a verb, but "मैं विकास से" and "હું સુરેશને" have an object there.
  const isObject = /^(?:से|se|સાથે|જોડે)$/u.test(last.after?.text ?? '') || isGujaratiObject(last);
  const isVerb = plays(first.before, 'subject') && !plays(first.before, 'opener') && !isObject;
  if (opens && (!isVerb || isCapitalised(first))) return 4;
  if (name.some((word) => plays(word, 'title', 'respect'))) return 3;
  if (plays(last.after, 'relation') && !isCapitalised(first)) return 0;
  if (plays(lead, 'relation')) return isCapitalised(first) ? 3 : 2;
  if (plays(first.before, 'met', 'is') && isCapitalised(first)) return 2;
  const standsAlone = !first.before && !last.after;
  return standsAlone || (isCapitalised(first) && !plays(first.before, 'quality')) ? 1 : 0;
}

/** Takes the likeliest name, with the words that only present it: "this is", "her name is". */
export function takeName(words: Word[]): string {
  const [best] = words
    .filter((word) => couldBeName(word) && !(word.before && couldBeName(word.before)))
    .map(nameFrom)
    .map((name) => ({ name, evidence: evidenceFor(name, words) }))
    .filter(({ evidence }) => evidence > 0)
    .sort((one, other) => other.evidence - one.evidence);
  const [first, last] = [best?.name[0], best?.name.at(-1)];
  if (!best || !first || !last) return '';

  const name = take(best.name).replace(/(?<=...)ને$/u, '');
  const presents = (word: Word): boolean => plays(word, 'opener', 'is', 'naming', 'their');
  const presenting = walk(first, 'before', presents);
  take(presenting);
  // "मेरे बॉस का नाम" and "મારા બોસનું નામ" leave the boss.
  const owner = presenting.find((word) => plays(word, 'naming'))?.before;
  if (owner && isPostposition(owner)) take([owner]);
  else if (owner && plays(owner, 'owns')) owner.text = owner.text.replace(/(?:નું|['’]s)$/u, '');
  if (/^know$/i.test(first.before?.text ?? '')) take(walk(first, 'before', isKnowing));
  take(walk(last, 'after', (word) => plays(word, 'is', 'naming')));
  // "Sam and I row together" makes no sense without Sam.
  if (/^and (?:i|me)$/i.test(`${last.after?.text} ${last.after?.after?.text}`)) {
    for (const word of best.name) word.taken = false;
  }
  // Dictation often gives no capitals, or only the sentence's first.
  if (/ \p{Lu}/u.test(name)) return name;
  return name.replace(/(?<=^| )(?!ji$)\p{Ll}/gu, (letter) => letter.toUpperCase());
}
