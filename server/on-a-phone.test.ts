import { X509Certificate } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { namesFor, originOf } from './addresses';
import { localCertificate } from './certificate';
import { greeting } from './greeting';

describe('the address', () => {
  const loopback = { lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }] };
  const laptop = {
    ...loopback,
    docker0: [{ family: 'IPv4', address: '172.17.0.1' }],
    wlan0: [
      { family: 'IPv6', address: 'fe80::1' },
      { family: 'IPv4', address: '192.168.1.20' },
    ],
  };
  const greet = (host, https, interfaces = laptop) =>
    stripVTControlCharacters(
      greeting(namesFor(host, interfaces).map((name) => `${originOf(https, name, 4173)}/`)),
    );

  test("is the Wi-Fi's, as a QR code, with the certificate's limits", () => {
    const text = greet('0.0.0.0', true);
    expect(text.match(/https:\S+/g)).toEqual([
      'https://192.168.1.20:4173/',
      'https://172.17.0.1:4173/',
      'https://localhost:4173/',
    ]);
    expect(text).toContain(renderUnicodeCompact('https://192.168.1.20:4173/', { border: 3 }));
    expect(text).toContain('no offline copy');
  });

  test('says when no phone could use it', () => {
    expect(greet('0.0.0.0', true, loopback)).toContain('No phone can reach');
    expect(greet('0.0.0.0', false)).toMatch(/^Halo is at http:\/\/localhost.*add --https/s);
    expect(greet('::1', false)).toBe('Halo is at http://[::1]:4173/');
  });
});

describe('the certificate', () => {
  const NAMES = ['192.168.1.20', 'laptop.local', '::1'];
  let folder, file;
  const mode = () => statSync(file).mode & 0o777;

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'halo-'));
    file = join(folder, 'state/certificate.pem');
  });
  afterEach(() => {
    vi.useRealTimers();
    rmSync(folder, { recursive: true });
  });

  test('covers each name, is kept, and is for its owner alone', async () => {
    const pem = await localCertificate(NAMES, file);
    const { subjectAltName, ca } = new X509Certificate(pem);
    expect(subjectAltName).toMatch(/^IP Address:192.168.1.20, DNS:laptop.local, .*DNS:localhost/);
    expect(ca).toBe(false);
    expect(mode()).toBe(0o600);

    chmodSync(file, 0o644);
    expect(await localCertificate(NAMES, file)).toBe(pem);
    expect(mode()).toBe(0o600);
  });

  test('is made again on another network, after a year, and when damaged', async () => {
    const atHome = await localCertificate(NAMES, file);
    const atWork = await localCertificate(['10.0.0.7'], file);
    expect(new X509Certificate(atWork).checkIP('10.0.0.7')).toBeTruthy();

    vi.setSystemTime(Date.now() + 366 * 86_400_000);
    const nextYear = await localCertificate(['10.0.0.7'], file);
    writeFileSync(file, nextYear.slice(0, -60));
    const repaired = await localCertificate(['10.0.0.7'], file);
    expect(new Set([atHome, atWork, nextYear, repaired]).size).toBe(4);
    expect(repaired).toMatch(/END PRIVATE KEY-----\n$/);
  });
});
