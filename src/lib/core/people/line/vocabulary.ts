/** The words and endings that the line writer knows. Lists are separated by spaces. */

/** The user's words for themselves, each with Halo's after a colon. */
export const SECOND_PERSON = `i:you we:you i'm:you_are we're:you're i've:you've we've:you've i'd:you'd i'll:you'll me:you us:you
  my:your our:your ours:yours myself:yourself ourselves:yourselves
  मैं:आप हम:आप मैंने:आपने हमने:आपने मुझे:आपको हमें:आपको मुझको:आपको हमको:आपको मुझसे:आपसे हमसे:आपसे
  मेरा:आपका मेरे:आपके मेरी:आपकी हमारा:आपका हमारे:आपके हमारी:आपकी
  હું:તમે અમે:તમે મેં:તમે મને:તમને અમને:તમને મારો:તમારો મારી:તમારી મારું:તમારું મારા:તમારા મારાં:તમારાં મારાથી:તમારાથી
  અમારો:તમારો અમારી:તમારી અમારું:તમારું અમારા:તમારા અમારાં:તમારાં અમારે:તમારે અમારાથી:તમારાથી
  mera:aapka meri:aapki hamara:aapka hamare:aapke hamari:aapki`;

/** Words that change only after a certain word, written as `before/word:replacement`. */
export const SECOND_PERSON_AFTER =
  'i/am:are i/was:were of/mine:yours is/mine:yours to/mine:yours near/mine:yours';

/**
 * Romanised Hindi and Gujarati possessives. They are English words or names too, so they change
 * only before a relation or one of `ROMANISED_BELONGINGS`, and never after an article.
 */
export const ROMANISED_SECOND_PERSON =
  'mere:aapke maro:tamaro mari:tamari mara:tamara maru:tamaru amaro:tamaro amari:tamari amara:tamara';
export const ROMANISED_BELONGINGS = 'ben saath sathe ghar bachpan purane';
export const ARTICLES = 'a the';

/** Words after which "I" is a Roman numeral. */
export const BEFORE_NUMERALS = 'war part class grade type phase';

/**
 * The subjects whose verb must change with them, and how each ending that the rules know changes.
 * With any other ending, the note keeps the user's own words.
 */
export const VERB_ENDINGS: Record<string, readonly [RegExp, string][]> = {
  मैं: [
    [/(त|रह|चुक|मिल)ा हू[ँं]$/u, '$1े हैं'],
    [/(त|रह|चुक|मिल)ी हू[ँं]$/u, '$1ी हैं'],
    [/(त|रह|मिल)ा था$/u, '$1े थे'],
    [/(त|रह|मिल)ी थी$/u, '$1ी थीं'],
    [/ गया था$/u, ' गए थे'],
    [/ मिला$/u, ' मिले'],
    [/ मिली$/u, ' मिलीं'],
  ],
  હું: [
    [/ું છું$/u, 'ો છો'],
    [/ઉં છું$/u, 'ઓ છો'],
    [/(્ય|ત|ગય)ો હતો$/u, '$1ા હતા'],
    [/(્ય|ગય)ો$/u, '$1ા'],
  ],
  અમે: [
    [/ીએ છીએ$/u, 'ો છો'],
    [/ઈએ છીએ$/u, 'ઓ છો'],
    [/(?<!્યુ)(ાં?)$/u, '$1'],
  ],
};

/** A verb that says "I" or "we" by itself, with its subject after the colon. */
export const FIRST_PERSON_VERBS = 'हूँ:मैं છું:હું છીએ:અમે';

/** Conjunctions. They can bring in a second verb, which the rules would leave unchanged. */
export const CONJUNCTIONS = 'और जब तब तो कि लेकिन जहाँ जो फिर અને જ્યારે ત્યારે કે પણ જ્યાં જે પછી';

/**
 * Matches an opening that can be dropped: "He is your neighbour" says no more than "your
 * neighbour".
 */
export const INTRODUCTION =
  /^(?:(?:(?:s?he|this|they) (?:is|are)|s?he['’]s|is) (?=(?:your|an?|the|from) )|(?:ये|यह|वो|वह|वे|આ|એ|તે|તેઓ) (?:हैं |है |છે )?(?=आपक|તમાર))/iu;
/** Matches the opening of "we met at the library", which the line has words of its own for. */
export const MEETING =
  /^(?:(?:we|i) )?(?:first )?met (?:him |her |them )?(?=(?:at|in|on|through) )/i;
/** The verb that ends "आपके पड़ोसी हैं", but not the one in "आपके साथ काम करते हैं". */
export const LAST_VERB = /(?<=^(?:आपक|તમાર)\S+ \S*[^\sેे]) (?:हैं|है|છે)$/u;
/**
 * Matches a note that starts with its own subject. Such a note stands as a sentence, not after a
 * comma.
 */
export const SUBJECT =
  /^(?:you|i|we|s?he|they|his|her|their|मैं|हम|હું|અમે|आप|आपने|वो|वह|वे|ये|यह|उनक.|તમે|એ|તે|તેઓ)[ '’]/iu;
/** Words that have a capital only because they came first. Any other may be a name. */
export const PLAIN_START =
  /^(?:An?|The|From|At|In|On|Old|Best|Met|Works|Lives|Runs|Teaches|Plays|Friend|Neighbou?r|Colleague|Cousin|Boss)(?= \P{Lu}|$)|^(?:From|Friend) /u;

/**
 * Patterns for the ways in which a note says the person's name, each with its replacement. `names`
 * is the pattern for the name itself.
 */
export const nameMentions = (names: string): [RegExp, string][] => [
  [new RegExp(`^(${names}) and you(?= )`, 'iu'), 'you and $1'],
  [
    new RegExp(
      `^(?:this is )?(?:${names})(?: जी| ભાઈ| બેન)?(?:[,:]? (?:- )?(?!\\p{Lu}|क[ाीे] )|$)`,
      'u',
    ),
    '',
  ],
  [new RegExp(`(?:['’]s name is| का नाम|નું નામ) (?:${names})(?: है| છે)?(?=,|$)`, 'iu'), ''],
  [new RegExp(`^(?:${names})(?: (?=is )|$)`, 'iu'), ''],
  [new RegExp(`(?<=^(?:your|आपक.|તમાર\\S+) [^\\s,]+),? (?:${names})$`, 'iu'), ''],
];
