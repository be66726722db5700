/**
 * The traits that somebody probably has, although nothing states them. They only help to put people
 * in order, and are never shown or stored.
 */
import { gatherTraits, listTraits, type Trait, type Traits } from '$lib/core/traits/traits';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { meaningsOf } from '../words/meanings';
import { asidesIn, isWithin, wordsIn } from '../words/read-words';

/** What follows from a trait, by its kind and value. */
const BY_TRAIT: Partial<Record<string, Traits>> = {
  'beard beard': { who: 'man' },
  'beard moustache': { who: 'man' },
  'headwear turban': { who: 'man' },
  'headwear scarf': { who: 'woman' },
  'hairForm tied': { hairLength: 'long' },
  'hairForm braided': { hairLength: 'long' },
  'hairColour grey': { age: 'older' },
};

/** What follows from a word, by the first English word of its group in the vocabulary. */
const BY_WORD: Partial<Record<string, Traits>> = {
  boy: { age: 'young' },
  girl: { age: 'young' },
  student: { age: 'young' },
  grandfather: { age: 'older' },
  grandmother: { age: 'older' },
  retired: { age: 'older' },
  sari: { who: 'woman' },
  skirt: { who: 'woman' },
  dress: { who: 'woman' },
};

function signsInWord(key: string): Trait[] {
  // "Mum's friend" is about the friend.
  if (key.endsWith("'s")) return [];
  return meaningsOf(key).flatMap(({ topic, english }) => [
    ...listTraits(topic === 'man' || topic === 'woman' ? { who: topic } : {}),
    ...listTraits(BY_WORD[english] ?? {}),
  ]);
}

function signsInText(text: string): Trait[] {
  const words = wordsIn(text).filter(({ key }) => signsInWord(key).length > 0);
  const asides = words.length > 0 ? asidesIn(text) : [];
  return words.flatMap((word) => (isWithin(word, asides) ? [] : signsInWord(word.key)));
}

/** The unstated traits on which all the signs agree, in the stated traits and in these texts. */
export function presumedFrom(stated: Traits, texts: readonly string[]): Traits {
  const signs = [
    ...listTraits(stated).flatMap(({ kind, value }) =>
      listTraits(BY_TRAIT[`${kind} ${value}`] ?? {}),
    ),
    ...texts.flatMap(signsInText),
  ];
  const byKind = groupedBy(signs, ({ kind }) => (stated[kind] ? [] : [kind]));
  return gatherTraits(
    [...byKind.values()].flatMap((own) =>
      own.every(({ value }) => value === own[0]?.value) ? own : [],
    ),
  );
}
