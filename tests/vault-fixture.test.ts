import { useBrowserStorage } from './support/browser-storage';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { vault } from '$lib/platform/vault/vault.svelte';
import { plant } from './support/plant';

useBrowserStorage();

const RECORDS = JSON.parse(readFileSync('tests/fixtures/vault/records-1.json', 'utf8'));
const modules = import.meta.glob(['/src/lib/**/*.ts', '!**/*.test.ts', '!**/platform/vault/**']);

/** Every kind that the source declares, so that a new one can't go without a fixture. */
async function declaredKinds() {
  const kinds = [];
  for (const [path, load] of Object.entries(modules)) {
    const source = readFileSync(`.${path}`, 'utf8');
    for (const [, name] of source.matchAll(/const (\w+): RecordKind</g)) {
      const kind = (await load())[name];
      expect(kind, `${path} exports ${name}`).toBeDefined();
      kinds.push(kind);
    }
  }
  return kinds;
}

// Finding the kinds compiles most of the app.
it('a version 1 vault opens, and holds a record of every kind', { timeout: 120_000 }, async () => {
  const kinds = await declaredKinds();
  const names = kinds.map(({ name }) => name);
  expect([...new Set(RECORDS.map(({ kind }) => kind))].sort()).toEqual(names.sort());

  await plant(RECORDS);
  await vault.open();
  for (const { kind: name, id, value } of RECORDS) {
    const kind = kinds.find((one) => one.name === name);
    const read = kind.bulky ? await vault.load(kind, id) : vault.records.get(kind, id);
    expect({ [name]: read }).toMatchObject({ [name]: value });
  }
});
