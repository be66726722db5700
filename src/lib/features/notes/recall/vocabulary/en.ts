import type { Vocabulary } from '$lib/core/words/tagger';
import type { RecallTag } from './tags';

export const ENGLISH: Vocabulary<RecallTag> = {
  grammar: `a an the this these those it its it's that's there there's here in on at to from for
    with by about as into over up down out off back away after before since during near around
    through is are was were am be been being has have had having do does did doing done will can
    get gets got getting gonna just now still also very really quite too much more most lot lots
    bit some any all both each every other another own again already soon finally recently always
    often usually yet only even ever like kind sort thing things stuff something anything
    everything everyone someone people way time one ask asked remember remind talked talk talking
    chatted discussed met meet see saw seen know mean take takes took taking make makes made
    making put come let's due feel feels feeling keeps look looks looking forward gave give send
    bring lend try trying actually new old big first basically anymore became become quit eat
    eats drink drinks anyway well oh okay ok yeah yes right not no never nor neither none nothing
    nobody without cannot dont doesnt didnt isnt wasnt wont cant hasnt havent arent hardly if
    unless whether may might maybe perhaps probably possibly could would should must almost
    nearly hope hopes hoping wish wishes think thinks thinking thought said says say told tells
    heard apparently supposed used cancelled canceled postponed stopped denied joked instead or
    and so then plus but because though although while when where who whom whose which that what
    why how until except than um umm uh er erm hmm ah`,
  pronoun: `he she they his her their him them he's she's they're he'll she'll they'll they've i
    i'm i've i'll i'd me my mine we we're we've we'll we'd us our you you're you've your`,
  joining: 'not never if unless whether that and but or because of the an',
  of: 'of',
  naming: 'called named name',
  is: 'is',
  chat: `hello hi hey bye goodbye thanks thank please sorry welcome cheers care nice lovely good
    great fine bad sure wow funny amazing awesome wonderful glad happy excited busy better usual
    special chat catch caught quick small general weather rain raining rainy sunny hot warm
    chilly freezing traffic morning afternoon evening night today sit seat`,
  topic: `surgery operation hospital scan biopsy checkup check-up appointment treatment therapy
    chemo physiotherapy diagnosis diagnosed recovering recovery injury accident fracture pain ill
    sick flu fever covid cancer diabetes asthma stroke cataract migraine allergic allergy vegan
    vegetarian diet knee hip shoulder ankle wrist leg arm heart eye tooth pregnant born birth
    died passed funeral wedding married marrying engaged engagement divorce anniversary birthday
    party reunion job promotion promoted interview retirement retired retiring redundant business
    startup company shop bakery restaurant project deadline launch presentation conference
    contract transfer college university uni school exam results degree phd masters thesis course
    class graduation scholarship admission visa test trip holiday vacation flight cruise trek
    trekking hike hiking camping pilgrimage honeymoon tour house flat apartment kitchen
    renovation mortgage garden allotment car bike marathon race match tournament final concert
    recital choir band exhibition book novel film recipe cricket football tennis golf chess yoga
    swimming cycling pottery piano guitar violin`,
  place: `india mumbai delhi pune bangalore bengaluru chennai kolkata hyderabad ahmedabad surat
    vadodara baroda rajkot jaipur goa kerala kashmir manali shimla nepal dubai singapore japan
    tokyo china thailand australia sydney canada toronto america usa uk england london leeds
    manchester scotland wales ireland france paris germany berlin spain italy rome portugal
    greece kenya`,
  date: `january february march april may june july august september october november december
    jan feb apr aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday
    spring summer autumn winter christmas easter diwali holi navratri eid ramadan thanksgiving`,
  passing: 'next last this monday tuesday wednesday thursday friday saturday sunday',
  leadsToTime: 'in on by until till since from',
  leadsToPlace: 'in at to from',
  nearby: 'tomorrow yesterday tonight',
  pointer: 'next last this coming ago early late mid end',
  unit: 'day week weekend fortnight month year term',
  number: `two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty
    fifty sixty seventy eighty ninety hundred`,
};

/** Hindi and Gujarati in Latin letters, less the spellings that are also English words or names. */
export const ROMANISED: Vocabulary<RecallTag> = {
  grammar: `mein pe par se ko ne ek bhi raha rahe rahi kar karega karegi karenge karse karshe ja
    jaa jayega jayegi jayenge jashe javana gaya gaye gayi hua hui hoga hogi liya liye shuru ma
    maa nahi nahin nathi shayad kadach agar aur ane hai hain tha thi che chhe hato hati hata`,
  pronoun: `woh wo unka unke unki uska uske uski unhone emnu emna emni emno eni eno enu mera mere
    meri hum hamara maro mari maru ame`,
  of: 'ka ke ki nu ni na',
  naming: 'naam',
  topic: 'shaadi shadi lagna sagai naukri nokri ghar pariksha',
  nearby: 'kal kale parso',
  pointer: 'agle pichle aavta avta',
  unit: 'hafte mahine saal athvadiye varshe',
};

/** The verbs that tell news. "Talked" and "asked" aren't here: their time and place are no news. */
const VERBS = `adopt arrive bake begin book break build buy collect come drive enjoy finish fly get go
  graduate grow hate have hurt join learn leave like live love marry move need open paint pass plan
  play read recommend retire return run sell start stay study teach train travel turn visit volunteer
  want win work write`;

/** The forms that no ending gives, and "allergic", which tells news as a verb does. */
const IRREGULAR_FORMS =
  'began broke built bought came drove flew got went grew has had learnt left ran sold taught won wrote allergic';

/** Every way to add an ending to a verb. The spellings that aren't words do no harm. */
function formsOf(verb: string): string[] {
  const stems = [verb, verb.replace(/e$/, ''), verb.replace(/y$/, 'i'), verb + verb.slice(-1)];
  return [`${verb}s`, ...stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`])];
}

export const ENGLISH_VERBS: Vocabulary<RecallTag> = {
  // A bare verb is seldom the news, unless it is a noun too, as "book" is.
  grammar: VERBS.replace(' book ', ' '),
  verb: [IRREGULAR_FORMS, ...VERBS.split(/\s+/).flatMap(formsOf)].join(' '),
};

/** In capitals these are names, and not the words that they spell. */
export const ENGLISH_ACRONYMS = ['IT', 'US'];

export const ENGLISH_DENIAL = /n't$/;
export const ENGLISH_PAST = /^\p{L}{3,}ed$/u;

/** Matches the start of a question, which speech and hasty typing leave without its mark. */
export const ENGLISH_QUESTION =
  /^(?:(?:and|so|well|oh),? )*(?:(?:how|what|where|when|why)(?:['’]s| is| are| was| did| do)|(?:do|did|are|have|will|can|would) you)\b/i;
