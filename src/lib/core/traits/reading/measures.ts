/** The traits that numbers state: "in her 60s", "aged 8", "6ft 2". */
import { hasTag } from '$lib/core/words/tagger';
import type { LookTag, WordInClause } from './clauses';
import type { TraitTag } from './vocabulary';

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
    .map((one) => (hasTag(one, 'feet') ? 'ft' : one.key))
    .join(' ');
  const [, cm] = /^([12]\d\d) ?cm/.exec(written) ?? [];
  if (cm) return heightOf(Number(cm) / CM_AN_INCH);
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
  const isSaid = hasTag(after[0], 'years') || hasTag(before[0], 'aged');
  const isBareDecade = !!ending && !hasTag(before[0], 'article') && (!field || after.length === 0);
  return isDecade || isBareDecade || isAlone || isSaid ? ageOf(Number(years)) : [];
}

export function measuredTraits(place: WordInClause): TraitTag[] {
  const { word, field } = place;
  const mayMeasurePerson = !field || field === 'note' || field === 'build';
  return mayMeasurePerson && /^\d/.test(word.key) ? [...heightAt(place), ...ageAt(place)] : [];
}
