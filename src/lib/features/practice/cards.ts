/** People as practice cards: what each card may show without giving its answer away. */
import { relationsText } from '$lib/core/people/circles/relations';
import { cuesOf } from '$lib/core/people/details';
import { factsOf, type Fact } from '$lib/core/people/display/labels';
import type { Person } from '$lib/core/people/person';
import { fold } from '$lib/core/words/fold';
import { m } from '$lib/paraglide/messages';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoisedByList } from '$lib/platform/vault/memoised-by-list';
import { BLANK, withoutName } from './hide-name';
import type { QuestionCard } from './question-cards';

export type Way = 'cues' | 'photo';

export interface NameCard {
  /** What its tries are filed under. */
  id: string;
  person: Person;
  from: Way;
  /** What the card says about the person. A photo card has no clues. */
  clues: Fact[];
  /** Others whom every clue fits as well. Their names are right answers too. */
  alsoFits: Person[];
}

export type PracticeCard = NameCard | QuestionCard;

export const hasPhoto = ({ sample, face, saidNoOn }: Person): boolean =>
  Boolean(sample ?? face) && !saidNoOn;

/**
 * Gives a function that hides a person's name in a text. It caches its results, since hiding
 * compares every word with the name.
 */
const hiderFor = memoisedByList(({ name }: Person) => {
  const hidden = new Map<string, string>();
  return (text: string): string => {
    const blanked = hidden.get(text) ?? (text && withoutName(text, name));
    hidden.set(text, blanked);
    return blanked;
  };
});

function cluesFor(person: Person, people: readonly Person[], withNote: boolean): Fact[] {
  const relations = { label: m.relations(), text: relationsText(person.id, people) };
  return [...factsOf(person), relations, { label: m.note(), text: withNote ? person.note : '' }]
    .map(({ label, text }) => ({ label, text: hiderFor(person)(text) }))
    .filter(({ text }) => text.replaceAll(BLANK, '').trim());
}

/**
 * A card for everybody who can have one. Somebody who lacks what `from` asks for is shown the
 * other way. The note, which the user won't see on meeting them, is added only when it is needed.
 */
export function cardsFor(
  people: readonly Person[],
  from: Way,
  hasGreeting: (id: string) => boolean = () => false,
): NameCard[] {
  const described = people.map((person) => {
    const clues = cluesFor(person, people, true);
    return { person, clues, texts: new Set(clues.map(({ text }) => fold(text))) };
  });
  const byText = groupedBy(described, ({ texts }) => texts);

  return described.flatMap(({ person, clues: all }): NameCard[] => {
    const { id } = person;
    if (hasPhoto(person) && (from === 'photo' || (all.length === 0 && !hasGreeting(id)))) {
      return [{ id, person, from: 'photo', clues: [], alsoFits: [] }];
    }
    const othersFitting = (clues: Fact[]): Person[] => {
      const wanted = clues.map(({ text }) => fold(text));
      const [fewest = []] = wanted
        .map((text) => byText.get(text) ?? [])
        .sort((a, b) => a.length - b.length);
      return fewest
        .filter((other) => other.person !== person && wanted.every((text) => other.texts.has(text)))
        .map((other) => other.person);
    };
    const seen = cluesFor(person, people, false);
    const enough = cuesOf(person).length > 0 && seen.length > 0 && othersFitting(seen).length === 0;
    const clues = enough ? seen : all;
    if (clues.length === 0 && !hasGreeting(id)) return [];
    return [{ id, person, from: 'cues', clues, alsoFits: othersFitting(clues) }];
  });
}
