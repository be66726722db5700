/** The patterns of speech and writing that the rules clear away or step over. */

export const ABBREVIATIONS =
  'mr mrs ms dr prof rev st smt mt vs approx e.g i.e डॉ डा प्रो रु ડૉ ડો પ્રો રૂ';
/** The abbreviations of clock times, which can also end a sentence. */
export const CLOCK_ABBREVIATIONS = 'a.m p.m';

export const FILLER =
  /(?:, )?(?<!\S)(?:u+[mh]+|erm?|hm+|a+h+)(?:,|\.{3}|…|(?= |$))|, (?:you know|i mean|like),/gi;
export const STUTTER = /\b(i|we|my|the|a|to|in|and|she|he)(?:,? \1)+(?= )/gi;
export const OPENING =
  /^(?:(?:and|so|well|oh|yeah|yes|okay|ok|anyway|actually|also|then|plus|और|अरे|हाँ|तो|અને|અરે|હા)[, ]+|(?:you know|i mean|by the way),? )+/i;
export const QUESTION =
  /\?\W*$|^(?:(?:how|what|where|when|why)(?:['’]s| is| are| was| did| do)|(?:do|did|are|have|will|can|would) you)\b/i;
