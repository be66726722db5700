/** The words that people use to introduce somebody, in every language, with the roles they play. */
import { fold } from '../fold';
import { indexOfLists } from '../tokens';
import { HONORIFIC_SUFFIXES, TITLES } from '../vocabulary/name-parts';
import { isSurname } from './known-names';
import { ENGLISH } from './vocabulary/en';
import { GUJARATI } from './vocabulary/gu';
import { HINDI } from './vocabulary/hi';
import type { Role } from './vocabulary/roles';
import { ROMANISED } from './vocabulary/romanised';

export const ROLES = indexOfLists<Role>([
  ENGLISH,
  HINDI,
  GUJARATI,
  ROMANISED,
  { title: TITLES, respect: HONORIFIC_SUFFIXES },
]);

/** Whether it is a word for a relation, place or look, and so unlikely to be a surname. */
export function isEverydayWord(text: string): boolean {
  const roles = ROLES.get(fold(text));
  return roles !== undefined && !roles.includes('alsoName') && !isSurname(fold(text));
}
