/** The backup format once more, from docs/formats.md and Node's crypto alone. */
import { createCipheriv, createDecipheriv, createHash, pbkdf2Sync, randomBytes } from 'node:crypto';

const TAG_BYTES = 16;
const checksum = (text: string): string => createHash('sha256').update(text).digest('base64');

function keyFor(passphrase: string, salt: Buffer, rounds: number): Buffer {
  const tidy = passphrase.normalize('NFC').replace(/\s+/g, ' ').trim();
  return pbkdf2Sync(tidy, salt, rounds, 32, 'sha256');
}

export function openWithNode(text: string, passphrase: string): unknown {
  const lines = text.split('\n');
  const value = (name: string): string =>
    lines.find((line) => line.startsWith(`${name}: `))?.split(' ')[1] ?? '';
  const header = `${lines.slice(0, 6).join('\n')}\n`;
  const body = lines.slice(8).join('');
  if (checksum(header + body) !== value('sha256')) throw new Error('Wrong checksum');

  const key = keyFor(passphrase, Buffer.from(value('salt'), 'base64'), Number(value('rounds')));
  const sealed = Buffer.from(body, 'base64');
  const decipher = createDecipheriv('aes-256-gcm', key, Buffer.from(value('iv'), 'base64'))
    .setAAD(Buffer.from(header))
    .setAuthTag(sealed.subarray(-TAG_BYTES));
  const plain = Buffer.concat([decipher.update(sealed.subarray(0, -TAG_BYTES)), decipher.final()]);
  return JSON.parse(plain.toString());
}

export function lockWithNode(contents: unknown, passphrase: string, version = 1): string {
  const plain = Buffer.from(JSON.stringify(contents));
  const [salt, iv, rounds] = [randomBytes(16), randomBytes(12), 600_000];
  const header = [
    'Halo backup',
    `version: ${version}`,
    `rounds: ${rounds}`,
    `salt: ${salt.toString('base64')}`,
    `iv: ${iv.toString('base64')}`,
    `length: ${4 * Math.ceil((plain.length + TAG_BYTES) / 3)}\n`,
  ].join('\n');
  const cipher = createCipheriv('aes-256-gcm', keyFor(passphrase, salt, rounds), iv);
  cipher.setAAD(Buffer.from(header));
  const sealed = Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  const body = sealed.toString('base64');
  return `${header}sha256: ${checksum(header + body)}\n\n${body}\n`;
}
