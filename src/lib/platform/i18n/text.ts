/** Text as it is stored: composed, with single spaces and none at the ends. */
export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/**
 * Text as it is compared. Case, Latin accents, the nukta, joiners and emoji styling all vary with
 * the keyboard, not with what was meant.
 */
export function fold(text: string): string {
  return tidy(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\p{Script=Latin})\p{M}+|\u093c|\u0abc|\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('’', "'");
}

/** Typing that is past its limit is kept up to this length, so that the user can shorten it. */
export const mostKept = (limit: number): number => 2 * limit + 1000;
