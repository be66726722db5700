import { afterEach, expect, it } from 'vitest';
import { overwriteGetLocale } from '$lib/paraglide/runtime';
import { blankDetails } from '../details';
import { newPerson } from '../person';
import { householdOf } from './relations';

const FAMILY = [
  ['Raj'],
  ['Meera', 'wife', 'Raj'],
  ['Kiran', 'son', 'Raj'],
  ['Nita', 'sister', 'Kiran'],
  ['Hema', 'sister', 'Meera'],
  ['Dev', 'brother', 'Raj'],
].map(([name, is, to]) => ({
  ...newPerson(name, { ...blankDetails(), name }),
  relations: is ? [{ is, to }] : [],
}));

function rowsFor(name) {
  const self = FAMILY.find(({ id }) => id === name);
  return householdOf(self, FAMILY).map(
    ({ person, description }) => `${person.name}: ${description}`,
  );
}

afterEach(() => overwriteGetLocale(() => 'en'));

it("holds a son's sister but not a wife's, and says what each is to this person", () => {
  expect(rowsFor('Raj')).toEqual([
    'Meera: Wife of Raj',
    'Kiran: Son of Raj',
    'Dev: Brother of Raj',
    "Nita: Sister of Raj's son",
  ]);
});

it("holds a brother's parent and a parent's wife, but no uncle", () => {
  expect(rowsFor('Nita')).toEqual([
    'Kiran: Brother or sister of Nita',
    "Raj: Parent of Nita's brother or sister",
  ]);
  expect(rowsFor('Kiran')).toEqual([
    'Raj: Parent of Kiran',
    'Nita: Sister of Kiran',
    "Meera: Wife of Kiran's parent",
  ]);
});

it.each([
  ['hi', 'Nita: Raj के बेटे की बहन'],
  ['gu', 'Nita: Rajના દીકરાનાં બહેન'],
])('inflects the relative in between, in %s', (locale, row) => {
  overwriteGetLocale(() => locale);
  expect(rowsFor('Raj')).toContain(row);
});
