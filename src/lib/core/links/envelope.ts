/** What every link's fragment looks like, in every version: see docs/formats.md. */
import crc32 from 'crc-32';

export interface Envelope {
  /** One letter, for the kind of link. */
  mark: string;
  version: number;
  /** The packed payload, in base64url. */
  body: string;
}

export type Damage = 'cut' | 'altered';

const HEADER = /^([a-z])(\d)([\da-z]{3})/;
const HEADER_LENGTH = 5;
const CHECKSUM_LENGTH = 7;
/** The number of characters between two hyphens. Some messengers split a longer run of letters. */
const RUN = 100;
const RUN_BEFORE_HYPHEN = new RegExp(`(.{${RUN}})-`, 'g');
const RUN_BEFORE_MORE = new RegExp(`.{${RUN}}(?=.)`, 'g');

const base36 = (value: number, length: number): string => value.toString(36).padStart(length, '0');

/** CRC-32, which notices every change that stays within four characters. */
const checksumOf = (text: string): string => base36(crc32.str(text) >>> 0, CHECKSUM_LENGTH);

export function encodeEnvelope({ mark, version, body }: Envelope): string {
  const content = mark + version + base36(body.length, 3) + body;
  return (content + checksumOf(content)).replace(RUN_BEFORE_MORE, '$&-');
}

/**
 * Opens the envelope at the start of `text`, across line breaks. Whatever follows it is ignored.
 */
export function decodeEnvelope(text: string): Envelope | Damage {
  const pieces = text.split(/\s[\s>]*/);
  const joined = pieces.join('');
  const header = HEADER.exec(joined);
  if (!header) return /^[\w-]{5}/.test(pieces[0] ?? '') ? 'altered' : 'cut';

  const [, mark = '', version = '', bodyLength = ''] = header;
  const contentLength = HEADER_LENGTH + parseInt(bodyLength, 36);
  const length = contentLength + CHECKSUM_LENGTH;
  const lettersOf = (run = ''): string =>
    run.replace(/[^\w-][^]*/, '').replace(RUN_BEFORE_HYPHEN, '$1');
  const letters = lettersOf(joined);
  const content = letters.slice(0, contentLength);
  if (letters.slice(contentLength, length) === checksumOf(content)) {
    return { mark, version: Number(version), body: content.slice(HEADER_LENGTH) };
  }
  // The words after a cut link can make up its length, so only the unbroken part is measured.
  return lettersOf(pieces[0]).length < length ? 'cut' : 'altered';
}
