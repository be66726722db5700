/** The backup file: a text locked with a passphrase. docs/formats.md specifies it. */
import { base64 } from '@scure/base';
import { tidy } from '$lib/platform/i18n/text';
import { spellingsOf, withPlainPunctuation } from './punctuation';
import { RefusedFile } from './refusal';

export const FIRST_LINE = 'Halo backup';
/** Version 1 used the passphrase's punctuation as it was typed. */
const VERSION = 2;
/** OWASP's advice for PBKDF2 with SHA-256. */
const ROUNDS = 600_000;
/** Room to raise the count later, but not for a file that keeps a phone busy for minutes. */
const ACCEPTED_ROUNDS = { min: 100_000, max: 5_000_000 } as const;
/** The lines of the header, in order. A checksum of them and of the body follows. */
const FIELDS = ['version', 'rounds', 'salt', 'iv', 'length'] as const;

type Bytes = Uint8Array<ArrayBuffer>;
type Header = Record<(typeof FIELDS)[number], string>;

/** A backup that is whole, and waits for its passphrase. */
export interface LockedFile {
  header: Header;
  body: string;
}

const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

/**
 * In older browsers the library holds a number for each byte, so a whole backup goes through it in
 * pieces.
 */
const PIECE = { bytes: 3 * 2 ** 14, characters: 4 * 2 ** 14 } as const;

function bytesOf(text: string): Bytes {
  const bytes = new Uint8Array((text.length / 4) * 3);
  let length = 0;
  for (let at = 0; at < text.length; at += PIECE.characters) {
    const piece = base64.decode(text.slice(at, at + PIECE.characters));
    bytes.set(piece, length);
    length += piece.length;
  }
  return bytes.subarray(0, length);
}

function textOf(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer);
  const count = Math.ceil(bytes.length / PIECE.bytes);
  return Array.from({ length: count }, (_, at) =>
    base64.encode(bytes.subarray(at * PIECE.bytes, (at + 1) * PIECE.bytes)),
  ).join('');
}

const random = (count: number): string =>
  base64.encode(crypto.getRandomValues(new Uint8Array(count)));

function headerText(header: Header): string {
  return [FIRST_LINE, ...FIELDS.map((name) => `${name}: ${header[name]}`), ''].join('\n');
}

/** Not for security. It tells a damaged file from a wrong passphrase, which AES-GCM can't. */
async function checksumOf({ header, body }: LockedFile): Promise<string> {
  return textOf(await crypto.subtle.digest('SHA-256', utf8(headerText(header) + body)));
}

async function keyFor(passphrase: string, { salt, rounds }: Header): Promise<CryptoKey> {
  // Keyboards differ in how they compose letters, and add a space after a suggested word.
  const secret = utf8(tidy(passphrase));
  return crypto.subtle.deriveKey(
    { name: 'PBKDF2', hash: 'SHA-256', salt: bytesOf(salt), iterations: Number(rounds) },
    await crypto.subtle.importKey('raw', secret, 'PBKDF2', false, ['deriveKey']),
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
}

function cipherFor(header: Header): AesGcmParams {
  return { name: 'AES-GCM', iv: bytesOf(header.iv), additionalData: utf8(headerText(header)) };
}

export async function lockText(text: string, passphrase: string): Promise<string> {
  const plain = utf8(text);
  const tagBytes = 16;
  const header: Header = {
    version: String(VERSION),
    rounds: String(ROUNDS),
    salt: random(16),
    iv: random(12),
    length: String(4 * Math.ceil((plain.length + tagBytes) / 3)),
  };
  const key = await keyFor(withPlainPunctuation(passphrase), header);
  const body = textOf(await crypto.subtle.encrypt(cipherFor(header), key, plain));
  const checksum = await checksumOf({ header, body });
  return `${headerText(header)}sha256: ${checksum}\n\n${body.replace(/.{1,76}/g, '$&\n')}`;
}

/** Finds all that can be wrong with a file before anybody is asked for a passphrase. */
export async function readLockedFile(text: string): Promise<LockedFile> {
  const [, ...lines] = text.split(/\s*[\r\n]\s*/);
  const next = (name: string): string => {
    const line = lines.shift();
    if (!line || lines.length === 0) throw new RefusedFile('cut');
    if (!line.startsWith(`${name}: `)) throw new RefusedFile('altered');
    const value = line.slice(name.length + 2);
    // A later version may go on in any way.
    if (name === 'version' && Number(value) > VERSION) throw new RefusedFile('newer');
    return value;
  };
  const header = Object.fromEntries(FIELDS.map((name) => [name, next(name)])) as Header;
  const checksum = next('sha256');
  const file = { header, body: lines.join('') };

  const rounds = Number(header.rounds);
  if (!(rounds >= ACCEPTED_ROUNDS.min && rounds <= ACCEPTED_ROUNDS.max)) {
    throw new RefusedFile('rounds');
  }
  if (file.body.length < Number(header.length)) throw new RefusedFile('cut');
  if (checksum !== (await checksumOf(file))) throw new RefusedFile('altered');
  return file;
}

export async function unlockText(
  { header, body }: LockedFile,
  passphrase: string,
): Promise<string> {
  const spellings =
    header.version === '1' ? spellingsOf(passphrase) : [withPlainPunctuation(passphrase)];
  for (const spelling of spellings) {
    try {
      const key = await keyFor(spelling, header);
      const plain = await crypto.subtle.decrypt(cipherFor(header), key, bytesOf(body));
      return new TextDecoder().decode(plain);
    } catch (cause) {
      const notAuthentic = cause instanceof Error && cause.name === 'OperationError';
      if (!notAuthentic) throw new RefusedFile('altered', { cause });
    }
  }
  throw new RefusedFile('passphrase');
}
