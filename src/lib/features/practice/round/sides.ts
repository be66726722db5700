/** What a turn needs from a card, whether it asks for a name or for something from a note. */
import { seatLabel } from '$lib/core/people/circles/seats';
import { LIMITS } from '$lib/core/people/details';
import type { PersonId } from '$lib/core/people/person';
import { compareAnswers, type Agreement } from '$lib/core/words/compare';
import { NOTE_LIMITS } from '$lib/features/notes/note';
import { m } from '$lib/paraglide/messages';
import type { Records } from '$lib/platform/vault/records';
import { factsOn } from '../cards/card-facts';
import type { PracticeCard } from '../cards/deck';
import { judgeName, namesToPick, ownerOfName, type NameChoice } from '../cards/name-answers';
import { mixedUpWith } from '../mix-ups';
import type { Scope } from '../scope';

/** The user's try. It is empty for an answer that was only thought, which can't be judged. */
export interface GivenAnswer {
  answer?: string;
  agreement?: Agreement;
  isTyped?: boolean;
  /** Whose name it was, if it was another person's. */
  takenFor?: PersonId;
}

export interface Sides {
  heading: string;
  /** The seat that is asked about, in words, since a short screen can't show the whole plan too. */
  seat?: string;
  /** The front, as it is read aloud after the heading. */
  clues: string[];
  field: { label: string; needed: string; limit: number; autocapitalize: 'words' | 'none' };
  /** Draws the names to pick from. It is absent where there is no other name to offer. */
  choices?: (records: Records) => NameChoice[];
  judge: (typed: string) => GivenAnswer;
  wrongVerdict: (said: { answer: string }) => string;
  answer: string;
}

export function sidesOf(card: PracticeCard, { deck, people, seating }: Scope): Sides {
  const { person } = card;
  if (card.from === 'note') {
    const { prompt, answer } = card.question;
    return {
      heading: m.notes_note_title({ name: person.name }),
      clues: [prompt],
      field: {
        label: m.practice_type_answer(),
        needed: m.practice_answer_needed(),
        limit: NOTE_LIMITS.answer,
        autocapitalize: 'none',
      },
      judge: (typed) => ({ agreement: compareAnswers(typed, answer) }),
      wrongVerdict: m.practice_you_answered,
      answer,
    };
  }

  function choices(records: Records): NameChoice[] {
    const mixedUp = mixedUpWith(person.id, records).flatMap(
      (id) => people.find((other) => other.id === id) ?? [],
    );
    return namesToPick(person, people, deck, mixedUp);
  }

  function judge(typed: string): GivenAnswer {
    const agreement = judgeName(typed, person, deck.people);
    return agreement === 'right'
      ? { agreement }
      : { agreement, takenFor: ownerOfName(typed, person, deck)?.id };
  }

  return {
    heading: card.from === 'seat' ? m.practice_who_sits() : m.practice_who(),
    seat:
      seating &&
      seatLabel(
        seating.layout,
        seating.seats.findIndex((sitter) => sitter?.id === person.id),
      ),
    clues: factsOn(card).map(({ label, text }) => `${label}: ${text}`),
    field: {
      label: m.practice_type(),
      needed: m.practice_type_needed(),
      limit: LIMITS.name,
      autocapitalize: 'words',
    },
    choices: people.length > 1 ? choices : undefined,
    judge,
    wrongVerdict: m.practice_you_said,
    answer: person.name,
  };
}

/** Parts of a card as sentences, so that a voice pauses between them. */
export function asSentences(parts: readonly string[]): string {
  return parts
    .filter(Boolean)
    .map((part) => part.replace(/(?<![.?।])$/, '.'))
    .join(' ');
}
