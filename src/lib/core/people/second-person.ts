/** Matches whole words in any script, which `\b` doesn't. */
function whole(words: string, flags = ''): RegExp {
  return new RegExp(
    `(?<![\\p{L}\\p{M}\\p{N}@/-])(?:${words})(?![\\p{L}\\p{M}\\p{N}-])`,
    `gu${flags}`,
  );
}

/** In order: a verb changes while the pronoun that it agrees with is still there. */
const CHANGES: [RegExp, string][] = [
  [whole("i am|i['’]m", 'i'), 'you are'],
  [whole('i was', 'i'), 'you were'],
  [whole('(?<!(?:war|part|class|grade) )i(?!\\.\\p{L})|we', 'i'), 'you'],
  [whole('[Mm]e|[Uu]s'), 'you'],
  [whole('my|our', 'i'), 'your'],
  [whole('(?<=(?:of|is|to|near) )mine|ours', 'i'), 'yours'],
  [whole('myself', 'i'), 'yourself'],
  [whole('ourselves', 'i'), 'yourselves'],

  [/(त|रह|चुक|मिल)ा हू[ँं]/gu, '$1े हैं'],
  [/(मैं [^,।]*?(?:त|रह|मिल))ा था/gu, '$1े थे'],
  [/(मैं [^,।]*?[तल]ी) थी(?!ं)/gu, '$1 थीं'],
  [whole('हू[ँं]'), 'हैं'],
  [whole('(?:मेर|हमार)([ाीे])'), 'आपक$1'],
  [whole('(?:मैं|हम)(ने)?'), 'आप$1'],
  [whole('मुझे|हमें'), 'आपको'],
  [whole('(?:मुझ|हम)(से|को)'), 'आप$1'],

  [/(?:ું છું|ીએ છીએ)/gu, 'ો છો'],
  [/(?:ઉં છું|ઈએ છીએ)/gu, 'ઓ છો'],
  [/(હું [^,.]*?(?:્ય|ત))ો હતો/gu, '$1ા હતા'],
  [whole('છું|છીએ'), 'છો'],
  [whole('અ?માર(ો|ી|ું|ાં|ા|ાથી)|અમાર(ે)|માર(ે)(?! છે)'), 'તમાર$1$2$3'],
  [whole('હું|અમે|મેં'), 'તમે'],
  [whole('મને|અમને'), 'તમને'],

  [whole('(?:mer|^Mer|[Hh]amar)([aie])'), 'aapk$1'],
  [whole('(?:a?mar|^Mar(?=[ou]))([oiau])'), 'tamar$1'],
];

/** Turns the user's "my" and "we" into Halo's "your" and "you", in any of the three languages. */
export function inSecondPerson(text: string): string {
  return CHANGES.reduce((changed, [from, to]) => changed.replace(from, to), text);
}
