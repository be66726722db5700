/** The traits that numbers state: "in her 60s", "aged 8", "6ft 2". */
import { hasTag } from '$lib/core/words/tagger';
import { listed } from '$lib/core/words/tokens';
import type { LookTag, LookWord, WordInClause } from './clauses';
import { NUMBERS, type TraitTag } from './vocabulary';

const DIGITS = new Map(
  NUMBERS.flatMap((words) => listed(words).map((word, at) => [word, String(at + 1)])),
);
const inDigits = ({ key }: LookWord): string => DIGITS.get(key) ?? key;

/** An age or a height that lies between two values is left unread. */
function ageOf(years: number): TraitTag[] {
  if (years < 13) return ['age:child'];
  if (years < 30) return ['age:young'];
  if (years < 40) return [];
  return [years < 60 ? 'age:middle' : 'age:older'];
}

function heightOf(inches: number): TraitTag[] {
  if (inches >= 72) return ['height:tall'];
  return inches <= 62 ? ['height:short'] : [];
}

const CM_AN_INCH = 2.54;

/** A number is an age where it is all that its clause says: "she's about 45". */
const BESIDE_AGE: LookTag[] = ['roughly', 'aged', 'is', 'he', 'she', 'owns', 'and', 'now'];

function heightAt({ word, after }: WordInClause): TraitTag[] {
  const written = [word, ...after.slice(0, 2)]
    .map((one) => (hasTag(one, 'feet') ? 'ft' : inDigits(one)))
    .join(' ');
  const [, cm, metres] = /^(?:([12]\d\d) ?cm|([12]\.\d\d?) ?m\b)/.exec(written) ?? [];
  if (cm ?? metres) return heightOf(Number(cm ?? Number(metres) * 100) / CM_AN_INCH);
  const [, feet, inches = '0'] = /^([4-7])(?: ?ft ?|'(?=\d))(\d+)?/.exec(written) ?? [];
  return feet ? heightOf(Number(feet) * 12 + Number(inches)) : [];
}

function ageAt({ word, before, after, field }: WordInClause): TraitTag[] {
  const [, years, ending] = /^(\d\d?)('?s|ish|yo)?$/.exec(word.key) ?? [];
  if (!years) return [];
  // "In her 60s" is an age, and "in the 60s" or "60s music" a time.
  const isDecade = !!ending && hasTag(before[0], 'their', 'roughly');
  const isAlone =
    !!field &&
    [...before, ...after].every((one) => hasTag(one, ...BESIDE_AGE) || /^\d\d$/.test(one.key));
  const isSaid =
    hasTag(after[0], 'years') || hasTag(before[0], 'aged') || after[0]?.key === 'something';
  const isBareDecade = !!ending && !hasTag(before[0], 'article') && (!field || after.length === 0);
  return isDecade || isBareDecade || isAlone || isSaid ? ageOf(Number(years)) : [];
}

/** Whether an age stands for a child of theirs: "has a six-year-old". */
const isHad = ({ before }: WordInClause): boolean =>
  hasTag(before[0], 'article') && hasTag(before[1], 'wears');

export function measuredTraits(place: WordInClause): TraitTag[] {
  const { word, after, field } = place;
  if (field && field !== 'note' && field !== 'build') return [];
  if (isHad(place)) return [];
  if (/^\d/.test(word.key)) return [...heightAt(place), ...ageAt(place)];
  // A number in words has many uses, so it counts only before its unit.
  if (!DIGITS.has(word.key)) return [];
  return hasTag(after[0], 'years') ? ageOf(Number(inDigits(word))) : heightAt(place);
}
