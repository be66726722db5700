/** The phone's own lock, by WebAuthn. With no server, this page checks the answer itself. */
import { m } from '$lib/paraglide/messages';
import { base64urlnopad as base64 } from '@scure/base';
import * as v from 'valibot';

const ES256 = -7;
const RS256 = -257;
/** The flags for "user present" and "user verified". */
const VERIFIED = 0b101;
/**
 * The length of the SHA-256 of the site's host name, which begins the authenticator's data. The
 * flags come next.
 */
const HOST_HASH_BYTES = 32;

export const PasskeySchema = v.object({
  id: v.string(),
  publicKey: v.string(),
  algorithm: v.number(),
});
export type Passkey = v.InferOutput<typeof PasskeySchema>;

const randomBytes = (): Uint8Array<ArrayBuffer> => crypto.getRandomValues(new Uint8Array(32));
const encode = (bytes: ArrayBuffer): string => base64.encode(new Uint8Array(bytes));
const decode = (text: string): Uint8Array<ArrayBuffer> => Uint8Array.from(base64.decode(text));

export async function hasPhoneLock(): Promise<boolean> {
  return (
    'PublicKeyCredential' in window &&
    PublicKeyCredential.isUserVerifyingPlatformAuthenticatorAvailable()
  );
}

/**
 * Registers a passkey with the phone's own lock. Rejects if the user or the phone says no, and with
 * a `SecurityError` when the site is at an IP address.
 */
export async function createPasskey(): Promise<Passkey> {
  const credential = (await navigator.credentials.create({
    publicKey: {
      challenge: randomBytes(),
      rp: { name: m.halo() },
      // Passkeys may sync to the phone's maker, so the account says nothing of the user.
      user: { id: randomBytes(), name: m.halo(), displayName: m.halo() },
      pubKeyCredParams: [ES256, RS256].map((alg) => ({ type: 'public-key', alg })),
      authenticatorSelection: {
        authenticatorAttachment: 'platform',
        userVerification: 'required',
        residentKey: 'discouraged',
      },
    },
  })) as PublicKeyCredential;
  const response = credential.response as AuthenticatorAttestationResponse;
  const publicKey = response.getPublicKey();
  if (!publicKey) throw new Error('The phone gave no public key');
  return {
    id: credential.id,
    publicKey: encode(publicKey),
    algorithm: response.getPublicKeyAlgorithm(),
  };
}

/** Whether the phone has verified its owner just now. */
export async function provePasskey(passkey: Passkey): Promise<boolean> {
  const challenge = randomBytes();
  const credential = (await navigator.credentials.get({
    publicKey: {
      challenge,
      allowCredentials: [{ type: 'public-key', id: decode(passkey.id) }],
      userVerification: 'required',
    },
  })) as PublicKeyCredential;
  const response = credential.response as AuthenticatorAssertionResponse;

  const client = JSON.parse(new TextDecoder().decode(response.clientDataJSON)) as Record<
    string,
    unknown
  >;
  const flags = new DataView(response.authenticatorData).getUint8(HOST_HASH_BYTES);
  const hostHash = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(location.hostname),
  );
  return (
    client.type === 'webauthn.get' &&
    client.origin === location.origin &&
    client.challenge === base64.encode(challenge) &&
    encode(response.authenticatorData.slice(0, HOST_HASH_BYTES)) === encode(hostHash) &&
    (flags & VERIFIED) === VERIFIED &&
    isSignedBy(passkey, response)
  );
}

async function isSignedBy(
  passkey: Passkey,
  response: AuthenticatorAssertionResponse,
): Promise<boolean> {
  const elliptic = passkey.algorithm === ES256;
  const algorithm = {
    name: elliptic ? 'ECDSA' : 'RSASSA-PKCS1-v1_5',
    namedCurve: 'P-256',
    hash: 'SHA-256',
  };
  const key = await crypto.subtle.importKey('spki', decode(passkey.publicKey), algorithm, false, [
    'verify',
  ]);
  const clientHash = await crypto.subtle.digest('SHA-256', response.clientDataJSON);
  const signed = await new Blob([response.authenticatorData, clientHash]).arrayBuffer();
  const signature = new Uint8Array(response.signature);
  return crypto.subtle.verify(algorithm, key, elliptic ? withoutDer(signature) : signature, signed);
}

/**
 * Unwraps an ECDSA signature. WebAuthn wraps its two numbers in DER, and Web Crypto wants them
 * bare, 32 bytes each.
 */
function withoutDer(der: Uint8Array): Uint8Array<ArrayBuffer> {
  const firstEnd = 4 + (der[3] ?? 0);
  const padded = (bytes: Uint8Array): number[] => [...new Uint8Array(32), ...bytes].slice(-32);
  return Uint8Array.from([der.subarray(4, firstEnd), der.subarray(firstEnd + 2)].flatMap(padded));
}
