import { useBrowserStorage } from './support/browser-storage';
import { expect, it } from 'vitest';
import { damageIn } from '$lib/features/your-data/damage';
import { RECORD_KINDS } from '$lib/features/your-data/record-kinds';
import { KINDS } from '$lib/platform/vault/kinds';
import { vault } from '$lib/platform/vault/vault.svelte';
import { plant } from './support/plant';
import { FIXTURES } from './support/vault-fixtures';

useBrowserStorage();

/** For the kinds whose shape has changed. The others have only gained fields. */
const MIGRATED = {
  'used-card': (card) => (typeof card === 'string' ? { token: card } : card),
  withdrawn: (ids) =>
    Array.isArray(ids) ? Object.fromEntries(ids.map((id) => [id, Number.MAX_SAFE_INTEGER])) : ids,
};

it('every kind has a fixture of each of its versions', () => {
  expect(RECORD_KINDS.map(({ name }) => name).sort()).toEqual(Object.keys(KINDS).sort());
  for (const { name, migrations = [] } of RECORD_KINDS) {
    const versions = FIXTURES.flat()
      .filter(({ kind }) => kind === name)
      .map(({ version }) => version);
    expect(new Set(versions).size, name).toBe(migrations.length + 1);
  }
});

it.each(FIXTURES.map((records, index) => [index + 1, records]))(
  'the vault of fixture %i opens whole',
  async (_, records) => {
    await plant(records);
    await vault.open();
    for (const { kind: name, id, value } of records) {
      const kind = RECORD_KINDS.find((one) => one.name === name);
      const read = kind.bulky ? await vault.load(kind, id) : vault.records.get(kind, id);
      expect({ [name]: read }).toMatchObject({ [name]: MIGRATED[name]?.(value) ?? value });
    }
    expect(damageIn(vault.records)).toEqual([]);
  },
);
