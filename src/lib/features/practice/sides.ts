/** What a turn needs from a card, whether it asks for a name or for something from a note. */
import { LIMITS } from '$lib/core/people/details';
import type { Person } from '$lib/core/people/person';
import { compareAnswers, type Agreement } from '$lib/core/words/compare';
import { NOTE_LIMITS } from '$lib/features/notes/note';
import { m } from '$lib/paraglide/messages';
import type { PracticeCard } from './cards';
import { judgeName, namesToPick } from './name-answers';

export interface Sides {
  heading: string;
  /** The front, as it is read aloud after the heading. */
  clues: string[];
  field: { label: string; needed: string; limit: number; autocapitalize: 'words' | 'none' };
  /** The answers to pick from. With fewer than two, picking isn't offered. */
  choices: () => string[];
  judge: (typed: string) => Agreement;
  wrongVerdict: (said: { answer: string }) => string;
  answer: string;
  /** More about the answer, which is shown and said with it. */
  detail: string;
}

export function sidesOf(card: PracticeCard, people: readonly Person[]): Sides {
  const { name, note } = card.person;
  if (card.from === 'note') {
    const { prompt, answer } = card.question;
    return {
      heading: m.notes_note_title({ name }),
      clues: [prompt],
      field: {
        label: m.practice_type_answer(),
        needed: m.practice_answer_needed(),
        limit: NOTE_LIMITS.answer,
        autocapitalize: 'none',
      },
      choices: () => [],
      judge: (typed) => compareAnswers(typed, answer),
      wrongVerdict: m.practice_you_answered,
      answer,
      detail: '',
    };
  }
  return {
    heading: m.practice_who(),
    clues: card.clues.map(({ label, text }) => `${label}: ${text}`),
    field: {
      label: m.practice_type(),
      needed: m.practice_type_needed(),
      limit: LIMITS.name,
      autocapitalize: 'words',
    },
    choices: () => namesToPick(card, people),
    judge: (typed) => judgeName(typed, card, people),
    wrongVerdict: m.practice_you_said,
    answer: name,
    detail: note,
  };
}
