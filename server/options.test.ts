import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOptions } from './options';

test('with nothing said, only this computer is served', () => {
  expect(readOptions([], { PORT: ' ', HOST: '' })).toEqual({
    port: 4173,
    host: '127.0.0.1',
    https: false,
    relay: false,
  });
});

test.each([
  ['', { PORT: '80 ', HOST: 'LocalHost' }, { port: 80, host: 'localhost' }],
  ['--port 0 --host=[::1]', { PORT: 'bad', HOST: 'other' }, { port: 0, host: '::1' }],
  ['--https --relay', {}, { https: true, relay: true, host: '0.0.0.0' }],
  ['--https', { HOST: '127.0.0.1' }, { host: '127.0.0.1' }],
])('reads "%s" with %o', (line, environment, expected) => {
  expect(readOptions(line.split(' ').filter(Boolean), environment)).toMatchObject(expected);
});

test('help comes even when a variable is bad', () => {
  expect(readOptions(['-h'], { PORT: 'bad' })).toBe('help');
});

test.each([
  ['--prot 80', '"--prot" isn\'t an option'],
  ['--constructor', '"--constructor" isn\'t an option'],
  ['8080', '"8080" isn\'t an option'],
  ['--port', '--port needs a value'],
  ['--port --relay', '--port needs a value'],
  ['--host=', '--host needs a value'],
  ['--relay=no', '--relay takes no value'],
  ['--port 65536', '--port must be a number from 0 to 65535, not "65536"'],
  ['--port -1', '--port must be a number from 0 to 65535, not "-1"'],
  ['--port 8e3', 'not "8e3"'],
  ['--port 80 --host http://localhost:80', 'bare name or address'],
  ['--relay', 'PORT must be a number from 0 to 65535, not "http"'],
])('refuses "%s"', (line, message) => {
  expect(() => readOptions(line.split(' '), { PORT: 'http' })).toThrow(message);
});

test('any command line gives a usable port or one line of complaint', () => {
  const flag = fc.constantFrom('--port', '--host', '--https', '--', '-', '-h', '80', '-1', 'a\nb');
  fc.assert(
    fc.property(fc.array(fc.oneof(flag, fc.string()), { maxLength: 4 }), (args) => {
      let options;
      try {
        options = readOptions(args, {});
      } catch (error) {
        return /^.+$/.test(error.message);
      }
      return options === 'help' || (Number.isInteger(options.port) && options.port <= 65_535);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
