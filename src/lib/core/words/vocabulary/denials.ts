/** The plain words of denial, in the three languages and in Latin letters. */

/** Words that deny the word after them: "no beard". */
export const DENIALS = `no not without never doesn't doesnt isn't isnt wasn't wasnt didn't didnt बिना bina`;

/** Words that deny the word before them: "टोपी नहीं". */
export const DENIALS_AFTER =
  'नहीं नही बगैर નથી નહીં નહિ વગર વગરનો વગરની વગરના વિના nahi nahin nhi nathi vagar';
