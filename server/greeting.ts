import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { isLoopback } from './addresses';

const CERTIFICATE_LIMITS = `Halo made its own certificate, which is good for a trial only:
- The browser warns that the connection isn't private. Choose to go on.
- No service worker can start, so there is no offline copy and no installing.
- The phone's own lock can't open Halo here. A passcode can.
- People you add stay under this exact address. A backup moves them to another.`;

/** What the server says once it listens. `addresses` has the best one for a phone first. */
export function greeting(addresses: string[]): string {
  const forPhone = addresses.filter((address) => !isLocal(address));
  const https = addresses.some((address) => address.startsWith('https:'));
  // Over plain HTTP, Halo works on this computer alone.
  const [main, ...others] = https ? addresses : [...addresses.filter(isLocal), ...forPhone];
  const lines = [`Halo is at ${main}`, ...others.map((address) => `   also at ${address}`)];
  if (https) lines.push('', invitation(forPhone[0]), '', CERTIFICATE_LIMITS);
  else if (forPhone.length > 0) {
    lines.push('Other devices get no camera over plain HTTP: add --https, or an HTTPS proxy.');
  }
  return lines.join('\n');
}

function isLocal(address: string): boolean {
  return isLoopback(new URL(address).hostname.replace(/[[\]]/g, ''));
}

function invitation(address?: string): string {
  if (!address) return 'No phone can reach this address. Join its Wi-Fi, and leave out --host.';
  // The blocks are the code's light parts, so a light terminal must not lend its own colours.
  const code = renderUnicodeCompact(address, { border: 3 })
    .split('\n')
    .map((row) => styleText(['whiteBright', 'bgBlack'], row));
  return [...code, 'Scan this with a phone on the same network. Anybody on it can open Halo.'].join(
    '\n',
  );
}
