import { StorageError } from './errors';

export interface Sealed {
  iv: Uint8Array<ArrayBuffer>;
  data: ArrayBuffer;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function makeKey(): Promise<CryptoKey> {
  return crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']);
}

/**
 * The AES-GCM parameters for a slot. The slot's name is authenticated, so that one sealed value
 * can't stand in for another.
 */
function parameters(iv: Sealed['iv'], slot: string): AesGcmParams {
  return { name: 'AES-GCM', iv, additionalData: encoder.encode(slot) };
}

export async function seal(key: CryptoKey, slot: string, value: unknown): Promise<Sealed> {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const text = encoder.encode(JSON.stringify(value));
  return { iv, data: await crypto.subtle.encrypt(parameters(iv, slot), key, text) };
}

export async function unseal(key: CryptoKey, slot: string, sealed: Sealed): Promise<unknown> {
  try {
    const text = await crypto.subtle.decrypt(parameters(sealed.iv, slot), key, sealed.data);
    return JSON.parse(decoder.decode(text));
  } catch (cause) {
    throw new StorageError('damaged', { cause });
  }
}
