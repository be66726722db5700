import { isIP } from 'node:net';
import { parseArgs } from 'node:util';

export const HELP = `Serves Halo, the aid for people with face blindness.

Usage: halo [options]

  --port <number>   The port; 0 takes any free one. Default: PORT, or 4173
  --host <address>  Where to listen. Default: HOST, or 127.0.0.1 (0.0.0.0 with --https)
  --https           To try Halo on a phone: serves this computer's network with a
                    certificate of its own, and shows the address as a QR code
  --relay           Also runs the relay for Enhanced mode, set up by RELAY_* variables
  -h, --help        Shows this`;

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  https: { type: 'boolean' },
  relay: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

interface Flags {
  port?: string;
  host?: string;
  https?: boolean;
  relay?: boolean;
  help?: boolean;
}

const DEFAULT_PORT = '4173';
const HIGHEST_PORT = 65_535;

export interface Options {
  port: number;
  host: string;
  https: boolean;
  relay: boolean;
}

/**
 * Reads the command's options. A flag wins over its variable, and a blank variable counts as unset.
 * Bad input throws an error of one line.
 */
export function readOptions(args: string[], environment: NodeJS.ProcessEnv): Options | 'help' {
  const { port, host, https = false, relay = false, help } = readFlags(args);
  if (help) return 'help';
  return {
    port: port ? toPort(port, '--port') : toPort(environment.PORT?.trim() || DEFAULT_PORT, 'PORT'),
    host: toHost(host ?? (environment.HOST?.trim() || (https ? '0.0.0.0' : '127.0.0.1'))),
    https,
    relay,
  };
}

/**
 * Parses the flags and checks them by hand, because Node's own errors run to several lines and
 * advise on syntax that Halo lacks.
 */
function readFlags(args: string[]): Flags {
  const { tokens, values } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional' || !Object.hasOwn(FLAGS, token.name)) {
      throw new Error(`${JSON.stringify(args[token.index])} isn't an option. See halo --help.`);
    }
    if (FLAGS[token.name as keyof Flags].type === 'boolean') {
      if (token.inlineValue) throw new Error(`${token.rawName} takes no value.`);
    } else if (!token.value || token.value.startsWith('--')) {
      throw new Error(`${token.rawName} needs a value. See halo --help.`);
    }
  }
  return values as Flags;
}

function toPort(text: string, source: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(
    `${source} must be a number from 0 to ${HIGHEST_PORT}, not ${JSON.stringify(text)}.`,
  );
}

function toHost(text: string): string {
  // An IPv6 address that was copied from a link comes in brackets.
  const host = text
    .trim()
    .toLowerCase()
    .replace(/^\[(.*)\]$/, '$1');
  if (isIP(host) || /^[\w.-]+$/.test(host)) return host;
  throw new Error(
    `The host must be a bare name or address, such as 192.168.1.20, not ${JSON.stringify(text)}.`,
  );
}
