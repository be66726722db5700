/** The traits that numbers state: "in her 60s", "aged 8", "6ft 2". */
import { hasTag } from '$lib/core/words/tagger';
import type { LookWord } from './clauses';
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

export function measuredAt(words: readonly LookWord[], at: number): TraitTag[] {
  const [word, next] = [words[at], words[at + 1]];
  const [, digits, unit, rest] = /^(\d+)(\D*)(\d*)$/.exec(word?.key ?? '') ?? [];
  if (!digits) return [];
  const number = Number(digits);
  if ((unit || next?.key) === 'cm' && number > 99) return heightOf(number / CM_AN_INCH);
  if (number > 3 && number < 8 && (unit === "'" || unit === 'ft' || hasTag(next, 'feet'))) {
    const inches = rest || (unit ? next : words[at + 2])?.key;
    return heightOf(number * 12 + (parseInt(inches ?? '') || 0));
  }
  const isDecade = /^[1-9]0(?:'?s|ish)$/.test(word?.key ?? '') && words[at - 1]?.key !== 'the';
  return isDecade || hasTag(next, 'years') || hasTag(words[at - 1], 'aged') ? ageOf(number) : [];
}
