/**
 * Texts as bytes, with one byte for a Latin, Devanagari or Gujarati letter. UTF-8 takes three for
 * the last two, and a link's text is too short for compression to win that back.
 */
const END = 0;
/** The byte that comes before the two bytes of any other UTF-16 unit. */
const LITERAL = 1;
/** Bytes from here up are letters of the block that was last chosen. */
const BLOCK_SIZE = 0x80;
/** The byte that chooses each block, and the block's first code point. */
const BLOCKS = new Map([
  [2, 0x900],
  [3, 0xa80],
]);
const SPACE = 0x20;

export function packTexts(texts: readonly string[]): Uint8Array {
  const bytes: number[] = [];
  let chosen: number | undefined;
  for (const text of texts) {
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      const offset = unit % BLOCK_SIZE;
      const [block] = [...BLOCKS].find(([, first]) => first === unit - offset) ?? [];
      if (block) {
        if (block !== chosen) bytes.push(block);
        chosen = block;
        bytes.push(BLOCK_SIZE + offset);
      } else if (unit >= SPACE && unit < BLOCK_SIZE) bytes.push(unit);
      else bytes.push(LITERAL, unit >> 8, unit & 0xff);
    }
    bytes.push(END);
  }
  return Uint8Array.from(bytes);
}

export function unpackTexts(bytes: Uint8Array): string[] {
  const texts: string[] = [];
  const stream = bytes.values();
  const next = (): number => stream.next().value ?? 0;
  let text = '';
  let first = 0;
  for (const byte of stream) {
    if (byte === END) {
      texts.push(text);
      text = '';
    } else if (byte === LITERAL) text += String.fromCharCode((next() << 8) | next());
    else if (byte >= BLOCK_SIZE) text += String.fromCharCode(first + byte - BLOCK_SIZE);
    else if (byte >= SPACE) text += String.fromCharCode(byte);
    else first = BLOCKS.get(byte) ?? first;
  }
  return texts;
}
