/** Cards that a helper sent. A card can start a draft, and never more than that. */
import * as v from 'valibot';
import { CardSchema, type HelperCard } from '$lib/core/links/payloads';
import { saidNoSince } from '$lib/core/people/consent/withdrawals';
import { blankDetails, detailsOf, LIMITS, type Details } from '$lib/core/people/details';
import { changeDraft } from '$lib/core/people/drafts/draft';
import { withLine } from '$lib/core/people/line/line-writer';
import { speaksOfWriter } from '$lib/core/people/line/second-person';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { changePerson } from '$lib/core/people/people';
import { ownerOf, PERSON, type PersonId, type Relation } from '$lib/core/people/person';
import { subjectOf } from '$lib/features/consent/subject';
import { m } from '$lib/paraglide/messages';
import { languageOf } from '$lib/platform/i18n/languages';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';

/** A card that is kept for later, because it came with one that the user picked. */
export const SPARE_CARD: RecordKind<HelperCard> = {
  name: 'spare-card',
  schema: CardSchema,
  // Version 1 lacks three cues and the relation, and version 2 `tappedTraits`.
  migrations: [(card) => card, (card) => card],
};

/** A used card's relation may lead to a card that is still to be used. */
type UsedCard = Pick<HelperCard, 'token' | 'relation'>;

/** The card that somebody came from, filed under their id. Any further one is under `person/token`. */
export const USED_CARD: RecordKind<UsedCard> = {
  name: 'used-card',
  schema: v.pick(CardSchema, ['token', 'relation']),
  // Version 1 is the token alone.
  migrations: [(token) => ({ token })],
};

function usedCardsIn(records: Records): (UsedCard & { owner: PersonId })[] {
  return records.ids(USED_CARD).flatMap((id) => {
    const card = records.get(USED_CARD, id);
    return card ? { ...card, owner: ownerOf(id) } : [];
  });
}

/**
 * Notes whom a card has been used for, and relates them to the people of other cards as the cards
 * say, whichever was used first.
 */
export function markCardUsed(edit: Edit, id: PersonId, { token, relation }: UsedCard): void {
  for (const other of usedCardsIn(edit)) {
    if (other.token === relation?.to) relate(edit, id, relation.is, other.owner);
    if (other.relation?.to === token) relate(edit, other.owner, other.relation.is, id);
  }
  edit.put(USED_CARD, { token, relation }, edit.entry(USED_CARD, id) ? `${id}/${token}` : id);
}

/** Relates two people or drafts, unless they are related already. */
function relate(edit: Edit, id: PersonId, is: Relation, to: PersonId): void {
  const [one, other] = [subjectOf(edit, id), subjectOf(edit, to)];
  if (!one || !other || id === to) return;
  const isRelated =
    one.relations.some((known) => known.to === to) ||
    other.relations.some((known) => known.to === id);
  if (isRelated) return;
  const change = edit.entry(PERSON, id) ? changePerson : changeDraft;
  change(edit, id, { relations: [...one.relations, { is, to }] });
}

/**
 * The id under which a spare card is filed. It has a prefix because a token comes from outside, and
 * must not pass for a person's id.
 */
const placeOf = (card: HelperCard): string => `card:${card.token}`;

export function spareCards(records: Records): HelperCard[] {
  return records.all(SPARE_CARD).filter((card) => stateOf(records, card) === 'free');
}

/**
 * Whether a card can still be used. It is free again once its person has been removed, unless they
 * said No.
 */
export function stateOf(records: Records, card: HelperCard): 'free' | 'used' | 'refused' {
  const owners = usedCardsIn(records).flatMap(({ token, owner }) =>
    token === card.token ? owner : [],
  );
  if (owners.some((id) => subjectOf(records, id))) return 'used';
  return owners.some((id) => saidNoSince(records, id, null)) ? 'refused' : 'free';
}

/**
 * Quotes text in which the helper speaks of themselves, since a helper's "my sister" isn't the
 * user's.
 */
function asHelpersWords(text: string, limit: number): string {
  if (!speaksOfWriter(text)) return text;
  const quoted = m.line_helper_says({ text }, { locale: languageOf(text) });
  return quoted.length <= limit ? quoted : `“${text}”`;
}

export function detailsFrom(card: HelperCard): Details {
  const note = asHelpersWords(card.note, LIMITS.note);
  const whereMet = asHelpersWords(card.whereMet, LIMITS.whereMet);
  return withLine(detailsOf({ ...blankDetails(), ...card, note, whereMet }));
}

/** Starts a draft from `picked`, and keeps the rest of `cards` for later. A card works once. */
export function startFromCard(
  picked: HelperCard,
  cards: readonly HelperCard[],
): Promise<PersonId | undefined> {
  return vault.commit((edit) => {
    if (stateOf(edit, picked) !== 'free') return undefined;
    const id = crypto.randomUUID();
    changeDraft(edit, id, detailsFrom(picked));
    markCardUsed(edit, id, picked);
    keepFreeCards(edit, cards);
    return id;
  });
}

function keepFreeCards(edit: Edit, cards: readonly HelperCard[]): void {
  for (const card of cards) {
    if (stateOf(edit, card) !== 'free') removeCard(edit, card);
    else keepCard(edit, card);
  }
}

/** Keeps a link's cards, while one of them is joined to somebody who is already in Halo. */
export function keepForLater(cards: readonly HelperCard[]): Promise<void> {
  return vault.commit((edit) => keepFreeCards(edit, cards));
}

export function keepCard(edit: Edit, card: HelperCard): void {
  edit.put(SPARE_CARD, card, placeOf(card));
}

/** Those of the cards that can still be used, for "Add all". */
export function listedFromCards(records: Records, cards: readonly HelperCard[]): ListedPerson[] {
  return cards
    .filter((card) => stateOf(records, card) === 'free')
    .map((card) => ({ details: detailsFrom(card), groups: [], overflow: '', card }));
}

export function removeCard(edit: Edit, card: HelperCard): void {
  edit.remove(SPARE_CARD, placeOf(card));
}

/** Throws a spare card away unused. */
export function discardCard(card: HelperCard): Promise<void> {
  return vault.commit((edit) => removeCard(edit, card));
}
