/**
 * A card's tapped traits as one short text, since a QR code has little room. It has a character for
 * each kind, in the order of the closed list: the value's place, or one of the two marks below.
 */
import { TRAIT_KINDS, valuesOf, type TappedTraits } from '$lib/core/traits/traits';

const UNTAPPED = '.';
const TAKEN_BACK = '-';

export function packTaps(tapped: TappedTraits): string {
  const marks = TRAIT_KINDS.map((kind) => {
    const value = tapped[kind];
    if (value === undefined) return UNTAPPED;
    return value === null ? TAKEN_BACK : valuesOf(kind).indexOf(value);
  });
  return marks.join('').replace(/\.+$/, '');
}

/** The taps, still unchecked. A character that stands for nothing is left for the schema to refuse. */
export function unpackTaps(text: string): Record<string, string | null> {
  return Object.fromEntries(
    TRAIT_KINDS.flatMap((kind, place) => {
      const mark = text[place] ?? UNTAPPED;
      if (mark === UNTAPPED) return [];
      return [[kind, mark === TAKEN_BACK ? null : (valuesOf(kind)[parseInt(mark)] ?? mark)]];
    }),
  );
}
