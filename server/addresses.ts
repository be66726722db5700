import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

export const isLoopback = (host: string): boolean => /^(localhost|::1|127(\.\d+){3})$/.test(host);

/**
 * Address ranges, with the one that a phone most likely shares first. Wi-Fi routers mostly hand out
 * the first range, while VPNs and containers favour the others.
 */
const LIKELIEST_FIRST = ['192.168.', '10.', '172.', ''];

/**
 * The names by which a server that listens on `host` is reached, the best one for a phone first.
 */
export function namesFor(host: string, interfaces = networkInterfaces()): [string, ...string[]] {
  if (host === '127.0.0.1') return ['localhost'];
  if (!EVERY_INTERFACE.includes(host)) return [host];
  const rank = (address: string): number =>
    LIKELIEST_FIRST.findIndex((range) => address.startsWith(range));
  const [best, ...others] = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
  return best ? [best, ...others, 'localhost'] : ['localhost'];
}

export function originOf(https: boolean, name: string, port: number): string {
  return `${https ? 'https' : 'http'}://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}
