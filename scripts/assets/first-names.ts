import { allLocales } from '@faker-js/faker';
import type { Asset } from './asset';

const names = Object.values(allLocales)
  .map(({ person }) => person?.first_name)
  .flatMap((lists) => [lists?.generic, lists?.female, lists?.male].flatMap((list) => list ?? []))
  .filter((name) => /^\p{Script=Latin}+$/u.test(name))
  .map((name) => name.toLowerCase());
const json = JSON.stringify([...new Set(names)].sort());

/** The first names in Latin letters from all of Faker's countries, for reading pasted lists. */
export const firstNames: Asset = { name: 'first-names.json', inputs: [json], make: () => json };
