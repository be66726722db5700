/**
 * A tap wins over the words, which stay stored as they were. Words that a tap contradicts are left
 * out wherever cues are shown, spoken or practised, and count as an earlier look.
 */
import { traitsInText, traitStatements } from '$lib/core/traits/read-traits';
import { gatherTraits, listTraits, type Trait, type TraitValue } from '$lib/core/traits/traits';
import { dayOf } from '$lib/platform/time/day';
import { CUE_KINDS, type CueKind } from '../details';
import type { Person } from '../person';
import type { EarlierLook } from './dated-looks';
import { oncePerLook, traitsOf, type Described } from './traits-of';

/** For a tapped value, the others of its kind that can be true too: curly hair may be in a bun. */
const COMPATIBLE: Partial<Record<TraitValue, TraitValue[]>> = {
  straight: ['tied', 'braided'],
  curly: ['tied', 'braided'],
  tied: ['straight', 'curly', 'braided'],
  braided: ['straight', 'curly', 'tied'],
  beard: ['moustache'],
  stick: ['wheelchair'],
  wheelchair: ['stick'],
};

function contradicts(tap: Trait, text: string, cue: CueKind): boolean {
  const stated = traitStatements(text, cue).filter(({ kind }) => kind === tap.kind);
  const same = stated.find(({ value }) => value === tap.value);
  if (same) return same.isDenied;
  return stated.some(({ value, isDenied }) => !isDenied && !COMPATIBLE[tap.value]?.includes(value));
}

/**
 * Divides a cue at its commas into the clauses that stand and those that a tap overrules. It goes
 * whole where its clauses lean on each other: "round, red" under Glasses, or "no hat, cap or scarf".
 */
function divided(text: string, cue: CueKind, taps: readonly Trait[]): [string, string] {
  const isOverruled = (words: string): boolean => taps.some((tap) => contradicts(tap, words, cue));
  if (!isOverruled(text)) return [text, ''];
  const clauses = text.split(/, */);
  const standing = clauses.filter((clause) => !isOverruled(clause)).join(', ');
  const overruled = clauses.filter(isOverruled).join(', ');
  const whole = traitsInText(text, cue);
  const keepsMeaning = listTraits(traitsInText(standing, cue)).every(
    ({ kind, value }) => whole[kind] === value,
  );
  const canDivide = cue !== 'glasses' && cue !== 'beard' && overruled && keepsMeaning;
  return canDivide ? [standing, overruled] : ['', text];
}

/** The cues that a tap overrules, wholly or in part. */
const overruledCues = oncePerLook(({ cues, tappedTraits }) => {
  const taps = listTraits(tappedTraits);
  if (taps.length === 0) return [];
  return CUE_KINDS.flatMap((cue) => {
    const [standing, overruled] = divided(cues[cue], cue, taps);
    return overruled ? { cue, standing, overruled } : [];
  });
});

/** The fields that change. They stay the same objects, so that readings of them are reused too. */
const correctedLooks = oncePerLook((person) => {
  const parts = overruledCues(person);
  if (parts.length === 0) return undefined;
  const standing = Object.fromEntries(parts.map(({ cue, standing }) => [cue, standing]));
  return {
    cues: { ...person.cues, ...standing },
    tappedTraits: { ...person.tappedTraits, ...traitsOf(person) },
  };
});

/**
 * Somebody without the words that a tap overrules. Their traits stay the same: "long grey hair" with
 * a tap on Red still gives Long. The result is for showing, and must never be stored. Exports and
 * previews don't use it, since they account for every word.
 */
export function asCorrected<Who extends Described>(person: Who): Who {
  const looks = correctedLooks(person);
  return looks ? { ...person, ...looks } : person;
}

/** The words that a tap overrules, as a look that ended when they or the tap were last set. */
export function overruledLook(person: Person): EarlierLook | undefined {
  const parts = overruledCues(person);
  if (parts.length === 0) return undefined;
  const [now, { lookDates }] = [traitsOf(person), person];
  const past = parts
    .flatMap(({ cue, overruled }) => listTraits(traitsInText(overruled, cue)))
    // Man or woman is only ever corrected.
    .filter(({ kind, value }) => kind !== 'who' && now[kind] !== value);
  const days = [
    ...parts.map(({ cue }) => lookDates.cues[cue]),
    ...past.map(({ kind }) => lookDates.traits[kind]),
  ].filter(Boolean);
  return {
    until: days.sort().at(-1) ?? dayOf(),
    cues: Object.fromEntries(parts.map(({ cue, overruled }) => [cue, overruled])),
    traits: gatherTraits(past),
  };
}
