import { readdirSync, readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, expect, it } from 'vitest';
import { LAYERS } from '../layers.js';

/** The project's own rules, less those that need types: the files below don't exist. */
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/lib/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}

const sourceFiles = readdirSync('src/lib', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(ts|svelte)$/.test(file) && !file.startsWith('paraglide'));

describe('the layer rule', () => {
  it.each([
    ['a relative import', 'platform/time/new.ts', "export * from '../vault/errors';"],
    ['an import through $lib', 'ui/new.ts', "export * from '$lib/core/people/person';"],
    ['a dynamic import', 'core/lock/new.ts', "await import('$lib/features/notes/note');"],
    ['a dynamic, relative import', 'features/notes/new.ts', "await import('../lab/replay');"],
    ['a rune module', 'platform/device/new.ts', "export * from '../vault/vault.svelte';"],
    [
      'a component',
      'ui/New.svelte',
      "<script>import A from '$lib/core/people/display/Avatar.svelte';</script><A />",
    ],
    [
      'the vault in an engine',
      'engines/face/new.ts',
      "export * from '../../platform/vault/errors';",
    ],
    ['TF.js outside its engine', 'features/lab/new.ts', "await import('@tensorflow/tfjs-core');"],
  ])('catches %s against the order', async (_, file, code) => {
    expect(await brokenRules(file, code)).toEqual(['import-x/no-restricted-paths']);
  });

  it('lets a folder import one below it', async () => {
    expect(await brokenRules('features/lab/new.ts', "await import('../notes/note');")).toEqual([]);
  });

  it('has a place for every file, and no file is excused from it', () => {
    expect(
      sourceFiles.filter((file) => !LAYERS.some((layer) => file.startsWith(`${layer}/`))),
    ).toEqual([]);
    const excused = /eslint-disable(-\S+)?\s*(\*\/|-->|$|.*no-restricted-paths)/m;
    expect(
      sourceFiles.filter((file) => excused.test(readFileSync(`src/lib/${file}`, 'utf8'))),
    ).toEqual([]);
  });
});

it('no exported type name has two meanings', () => {
  const names = sourceFiles.flatMap(
    (file) =>
      readFileSync(`src/lib/${file}`, 'utf8').match(/(?<=export (type|interface|class) )\w+/g) ??
      [],
  );
  expect(names).toContain('Person');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

describe('the oldest browsers', () => {
  it('are the same in the README as in package.json', () => {
    const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));
    const readme = readFileSync('README.md', 'utf8');
    const [chrome, safari] = [/Chrome (\d+)/, /Safari ([\d.]*\d)/].map(
      (name) => name.exec(readme)[1],
    );
    expect(browserslist).toEqual([
      `chrome >= ${chrome}`,
      `safari >= ${safari}`,
      `ios_saf >= ${safari}`,
    ]);
  });

  it.each(['requestIdleCallback(() => {});', 'navigator.bluetooth.requestDevice();'])(
    'rule out %s',
    async (code) => {
      expect(await brokenRules('ui/new.ts', code)).toEqual(['compat/compat']);
    },
  );
});
