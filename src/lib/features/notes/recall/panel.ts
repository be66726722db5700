import { fold } from '$lib/core/words/fold';
import { isMeaningful, wordsOf } from './words';

/**
 * The least time between two cards. Each glance at the phone is a glance away from the person, so
 * cards are rare.
 */
export const CARD_INTERVAL_MS = 60_000;
const STEM_LETTERS = 5;

interface Card {
  prompt: string;
  answer: string;
}

const textOf = ({ prompt, answer }: Card): string => fold(`${prompt} ${answer}`);

/**
 * The words that a text is about, cut short so that "daughters" and "દીકરીની" meet "daughter" and
 * "દીકરી".
 */
function subjectsOf(text: string): Set<string> {
  const meaningful = wordsOf(text).filter(isMeaningful);
  return new Set(meaningful.map(({ stem }) => stem.slice(0, STEM_LETTERS)));
}

/** Chooses what the quiet panel offers during one recording. */
export class PanelScheduler {
  #offered = new Set<string>();
  #lastOffer = -Infinity;

  /**
   * The next card to show, or nothing while the last one should stay. Call it as often as you like.
   * `heard` is the latest talk, and `now` is in milliseconds. Of equal cards, the first wins.
   */
  offer<Offered extends Card>(
    cards: readonly Offered[],
    heard: string,
    now: number,
  ): Offered | undefined {
    if (now - this.#lastOffer < CARD_INTERVAL_MS) return undefined;
    const fresh = cards.filter((card) => !this.#offered.has(textOf(card)));
    const talk = subjectsOf(heard);
    const shared = fresh.map(
      (card) => [...subjectsOf(textOf(card))].filter((word) => talk.has(word)).length,
    );
    const card = fresh[shared.indexOf(Math.max(...shared))];
    if (!card) return undefined;
    this.#offered.add(textOf(card));
    this.#lastOffer = now;
    return card;
  }
}
