import { createPrivateKey, X509Certificate } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/**
 * Where the certificate is kept. It lies outside the package, so that an update doesn't bring the
 * browser's warning back.
 */
export const CERTIFICATE_FILE = join(homedir(), '.local/state/halo/certificate.pem');

const DAY_MS = 86_400_000;
/** Apple's systems refuse a server's certificate that lasts much over two years. */
const LIFETIME_MS = 365 * DAY_MS;
const OWNER_ONLY = 0o600;
/** X.509's tags for the two kinds of name. */
const DNS_NAME = 2;
const IP_ADDRESS = 7;

/**
 * Returns a self-signed certificate for `names`, and its key, as one PEM text. The one in `file` is
 * reused while it covers those names and isn't about to expire.
 */
export async function localCertificate(names: string[], file: string): Promise<string> {
  const kept = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (fits(kept, names)) {
    chmodSync(file, OWNER_ONLY);
    return kept;
  }
  const pem = await issue([...new Set([...names, 'localhost', '127.0.0.1'])]);
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, pem, { mode: OWNER_ONLY });
  renameSync(draft, file);
  return pem;
}

function fits(pem: string, names: string[]): boolean {
  try {
    const certificate = new X509Certificate(pem);
    return (
      certificate.checkPrivateKey(createPrivateKey(pem)) &&
      Date.parse(certificate.validTo) > Date.now() + DAY_MS &&
      names.every((name) => (isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name)))
    );
  } catch {
    // A damaged file held nothing that can't be made again.
    return false;
  }
}

async function issue(names: string[]): Promise<string> {
  const { generate } = await import('selfsigned');
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'Halo' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // The phone's clock may be behind.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + LIFETIME_MS),
    extensions: [
      // Even on a phone that is told to trust it, this key can vouch for no other site.
      { name: 'basicConstraints', cA: false, critical: true },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: names.map((name) =>
          isIP(name) ? { type: IP_ADDRESS, ip: name } : { type: DNS_NAME, value: name },
        ),
      },
    ],
  });
  return `${cert.trim()}\n${key.trim()}\n`;
}
