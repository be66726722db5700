import * as v from 'valibot';
import { browser } from '$app/environment';
import { CardSchema, newToken, type HelperCard } from '$lib/core/links/payloads';
import { blankDetails, detailsOf, DetailsSchema } from '$lib/core/people/details';
import { Typing, type TypingStore } from '$lib/ui/forms/typing.svelte';

const KEY = 'halo-cards';

const THIS_TAB: TypingStore = {
  read: () => (browser && sessionStorage.getItem(KEY)) || undefined,
  write: (json) => (json ? sessionStorage.setItem(KEY, json) : sessionStorage.removeItem(KEY)),
};

/**
 * A card as it is being written. It lacks the limits of a card that is sent, since it may be half
 * done.
 */
const WrittenSchema = v.object({
  ...v.pick(DetailsSchema, ['name', 'note', 'whereMet', 'cues', 'tappedTraits']).entries,
  ...v.pick(CardSchema, ['token', 'relation']).entries,
});

const WrittenCardsSchema = v.object({
  cards: v.array(WrittenSchema),
  /** The card in the form: a copy, so that cancelling changes nothing. */
  open: v.optional(WrittenSchema),
});

/** Makes a card from only those fields that a card has, with their text tidied. */
function cardOf(token: string, fields: Partial<HelperCard> = {}): HelperCard {
  const { name, note, whereMet, cues, tappedTraits } = detailsOf({ ...blankDetails(), ...fields });
  return {
    token,
    name,
    note,
    whereMet,
    cues,
    tappedTraits,
    relation: fields.relation ? { ...fields.relation } : null,
  };
}

/** The cards that a helper is writing. They are kept for as long as the tab is open. */
export class WrittenCards extends Typing<v.InferOutput<typeof WrittenCardsSchema>> {
  constructor() {
    super(THIS_TAB, WrittenCardsSchema, { cards: [], open: cardOf(newToken()) });
  }

  write(card?: HelperCard): void {
    this.value.open = cardOf(card?.token ?? newToken(), card);
  }

  close(): void {
    this.value.open = undefined;
  }

  keep(): void {
    const { cards, open } = this.value;
    if (!open) return;
    const place = cards.findIndex(({ token }) => token === open.token);
    cards[place < 0 ? cards.length : place] = cardOf(open.token, open);
    this.close();
  }

  remove({ token }: HelperCard): void {
    this.value.cards = this.value.cards
      .filter((other) => other.token !== token)
      .map((other) => (other.relation?.to === token ? { ...other, relation: null } : other));
    if (this.value.cards.length === 0) this.write();
  }
}
