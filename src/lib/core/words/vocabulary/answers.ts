/** The vocabulary for judging a typed answer. */

/**
 * Words that don't matter in an answer. Somebody who leaves them out, or adds them, still knew it.
 */
export const LITTLE_WORDS = `a an the his her their to in on at of for and it it's its is was i think maybe probably
  में को पर का के की से है हैं शायद માં ને પર છે કદાચ`;

/** Each number's words. Larger ones are tens followed by units. */
export const NUMBERS: Record<number, string> = {
  0: 'zero शून्य શૂન્ય',
  1: 'one first 1st एक એક',
  2: 'two second 2nd दो બે',
  3: 'three third 3rd तीन ત્રણ',
  4: 'four fourth चार ચાર',
  5: 'five fifth पाँच પાંચ',
  6: 'six sixth छह छः छे છ',
  7: 'seven seventh सात સાત',
  8: 'eight eighth आठ આઠ',
  9: 'nine ninth नौ નવ',
  10: 'ten tenth दस દસ',
  11: 'eleven ग्यारह અગિયાર',
  12: 'twelve बारह બાર',
  13: 'thirteen तेरह તેર',
  14: 'fourteen चौदह ચૌદ',
  15: 'fifteen पंद्रह પંદર',
  16: 'sixteen सोलह સોળ',
  17: 'seventeen सत्रह સત્તર',
  18: 'eighteen अठारह અઢાર',
  19: 'nineteen उन्नीस ઓગણીસ',
  20: 'twenty बीस વીસ',
  30: 'thirty तीस ત્રીસ',
  40: 'forty चालीस ચાલીસ',
  50: 'fifty पचास પચાસ',
  60: 'sixty साठ સાઠ',
  70: 'seventy सत्तर સિત્તેર',
  80: 'eighty अस्सी એંસી',
  90: 'ninety नब्बे નેવું',
  100: 'hundred सौ સો',
};
