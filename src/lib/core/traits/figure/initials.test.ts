import { expect, it } from 'vitest';
import { initialsOf } from './initials';

it.each([
  ['Asha', 'A'],
  ['asha patel', 'AP'],
  ['Dr Mary Jane Watson', 'MW'],
  ['Priya (Accounts)', 'P'],
  ['Robert (Bob) Finch, MBA', 'RF'],
  ['Grandma', 'G'],
  ['E\u0301lodie', 'E\u0301'],
  ['प्रिया शर्मा', 'प्रि.श'],
  ['આરવ શાહ', 'આ.શા'],
  ['મીરા', 'મી'],
  ['👩‍🚀', '👩‍🚀'],
  ['', ''],
])('the initials of "%s" are "%s"', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
