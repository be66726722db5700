import { blankDetails, detailsOf } from '$lib/core/people/details';
import { newToken, type HelperCard } from '$lib/features/consent/links/payloads';

/** With only the fields of a card, and their text tidied. */
function cardOf(token: string, fields: Partial<HelperCard> = {}): HelperCard {
  const { name, note, whereMet, cues } = detailsOf({ ...blankDetails(), ...fields });
  return { token, name, note, whereMet, cues };
}

/** The cards that a helper is writing. They live in memory only. */
export class Deck {
  cards = $state.raw<HelperCard[]>([]);
  /** The card in the form: a copy, so that cancelling changes nothing. */
  open = $state<HelperCard | undefined>(cardOf(newToken()));

  write(card?: HelperCard): void {
    this.open = cardOf(card?.token ?? newToken(), card);
  }

  close(): void {
    this.open = undefined;
  }

  keep(): void {
    if (!this.open) return;
    const card = cardOf(this.open.token, this.open);
    const place = this.cards.findIndex(({ token }) => token === card.token);
    this.cards = place < 0 ? [...this.cards, card] : this.cards.with(place, card);
    this.close();
  }

  discard(card: HelperCard): void {
    this.cards = this.cards.filter((other) => other !== card);
    if (this.cards.length === 0) this.write();
  }
}
