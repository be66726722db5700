import { base64 } from '@scure/base';
import * as v from 'valibot';

export const PASSCODE_LENGTH = { min: 4, max: 64 } as const;
const ROUNDS = 600_000;

export const PasscodeSchema = v.object({ salt: v.string(), rounds: v.number(), hash: v.string() });
export type StoredPasscode = v.InferOutput<typeof PasscodeSchema>;

export async function hashPasscode(passcode: string): Promise<StoredPasscode> {
  const salt = base64.encode(crypto.getRandomValues(new Uint8Array(16)));
  return { salt, rounds: ROUNDS, hash: await derive(passcode, salt, ROUNDS) };
}

export async function isPasscode(
  typed: string,
  { salt, rounds, hash }: StoredPasscode,
): Promise<boolean> {
  return (await derive(typed, salt, rounds)) === hash;
}

async function derive(passcode: string, salt: string, iterations: number): Promise<string> {
  const secret = new TextEncoder().encode(passcode.normalize('NFKC'));
  const key = await crypto.subtle.importKey('raw', secret, 'PBKDF2', false, ['deriveBits']);
  const parameters = { name: 'PBKDF2', hash: 'SHA-256', salt: base64.decode(salt), iterations };
  return base64.encode(new Uint8Array(await crypto.subtle.deriveBits(parameters, key, 256)));
}
