/** A helper's cards as a file, for when they are too many for a link. */
import * as v from 'valibot';
import { readLink } from '$lib/core/links/codec';
import { CardSchema, MOST_CARDS, type HelperCard } from '$lib/core/links/payloads';

const FORMAT = 'halo-cards';
/** Version 1 lacks `tappedTraits`. */
const VERSION = 2;

const FileSchema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  cards: v.array(CardSchema),
});

/** The largest file that is read: several times the most that the cards can hold. */
const MOST_BYTES = 2e6;

/** A cards file holds more cards than Halo takes at once. */
export class TooManyCards extends Error {}

/** Writes the cards as a file. It is a `.txt`, because phones refuse to share most other types. */
export function cardsFile(cards: readonly HelperCard[]): File {
  return new File([JSON.stringify({ format: FORMAT, version: VERSION, cards })], 'halo-cards.txt', {
    type: 'text/plain',
  });
}

/**
 * Reads the cards from a cards file or a pasted link. It returns undefined for anything else, and
 * throws if the file is damaged or holds too many.
 */
export async function cardsIn(source: Blob | string): Promise<readonly HelperCard[] | undefined> {
  if (typeof source === 'string') return readLink(source, ['cards']).payload?.cards;
  const head = await source.slice(0, 40).text();
  if (!head.includes(`"${FORMAT}"`)) return undefined;
  if (source.size > MOST_BYTES) throw new TooManyCards();
  const { cards } = v.parse(FileSchema, JSON.parse(await source.text()));
  if (cards.length > MOST_CARDS) throw new TooManyCards();
  return cards;
}
