/** A helper's cards as a file, for when they are too many for a link. */
import * as v from 'valibot';
import { readLink } from '$lib/core/links/codec';
import { CardSchema, MOST_CARDS, type HelperCard } from '$lib/core/links/payloads';

const FORMAT = 'halo-cards';
const VERSION = 1;

const FileSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  cards: v.pipe(v.array(CardSchema), v.maxLength(MOST_CARDS)),
});

/** The largest file that is read: several times the most that the cards can hold. */
const MOST_BYTES = 2e6;

/** Writes the cards as a file. It is a `.txt`, because phones refuse to share most other types. */
export function cardsFile(cards: readonly HelperCard[]): File {
  return new File([JSON.stringify({ format: FORMAT, version: VERSION, cards })], 'halo-cards.txt', {
    type: 'text/plain',
  });
}

/**
 * Reads the cards from a cards file or a pasted link. It returns undefined for anything else, and
 * throws if the file is damaged.
 */
export async function cardsIn(source: Blob | string): Promise<readonly HelperCard[] | undefined> {
  if (typeof source === 'string') return readLink(source, ['cards']).payload?.cards;
  const text = source.size <= MOST_BYTES ? await source.text() : '';
  return text.slice(0, 40).includes(`"${FORMAT}"`)
    ? v.parse(FileSchema, JSON.parse(text)).cards
    : undefined;
}
