/**
 * The words for how somebody looks, in the three languages and in Latin letters. Lists are separated
 * by spaces, and hyphens join a phrase, however it is typed. `spellings.ts` finds their other forms.
 */
import { wordsForColours } from '$lib/core/words/vocabulary/colours';
import { DENIALS, DENIALS_AFTER } from '$lib/core/words/vocabulary/denials';
import type { TraitKind, TraitValue } from '../traits';

export type TraitTag = { [Kind in TraitKind]: `${Kind}:${TraitValue<Kind>}` }[TraitKind];
type TraitLists = Partial<Record<TraitTag, string>>;

/** The ways to tie or braid hair that a figure draws differently. */
export const HAIRSTYLES = {
  bun: 'bun topknot top-knot updo chignon juda jooda ambodo जूड़ा जूड़े અંબોડો અંબોડા અંબોડી',
  ponytail: 'ponytail pony-tail पोनीटेल પોનીટેલ',
  plait: 'plait choti chotlo chotla चोटी ચોટલો ચોટલા ચોટલી ચોટી',
  locs: 'locs dreadlock dreads cornrow twists जटा જટા',
};

const SHORT_CUTS = `bob bobbed pixie crew-cut crewcut buzz buzzcut buzzed boy-cut fade quiff
  short-back close-cut बॉब बॉबकट बॉयकट बॉय-कट બોબ બૉબ બોબકટ બોયકટ બોય-કટ`;
const CURLS = 'curl ringlet afro perm';
const KNOTS = `${HAIRSTYLES.bun} ${HAIRSTYLES.ponytail} man-bun pigtail bunches jura joora`;
const PLAITS = `${HAIRSTYLES.plait} ${HAIRSTYLES.locs} braid dreds चोटियाँ`;

/** Words that state a trait by themselves. */
export const NAMING: TraitLists = {
  'who:man': `man guy bloke chap gentleman gent lad fellow fella male boy little-boy little-lad નાનો-છોકરો छोटा-लड़का schoolboy widower businessman
    salesman postman policeman waiter monk aadmi admi
    ladka chhokro आदमी पुरुष सज्जन साहब सरदारजी लड़का लड़के युवक ડોસો પુરુષ સાહેબ છોકરો યુવક`,
  'who:woman': `woman lady female girl little-girl નાની-છોકરી छोटी-लड़की lass gal schoolgirl widow businesswoman
    landlady waitress actress headmistress housewife nun bride aurat mahila ladki chhokri औरत महिला
    स्त्री मैडम लड़की युवती बच्ची सहेली पड़ोसन शिक्षिका छात्रा ડોસી બહેનપણી શિક્ષિકા સ્ત્રી મેડમ મહિલા છોકરી યુવતી`,
  'age:child': `child kid little-kid small-child toddler schoolboy schoolgirl little-boy little-girl little-lad નાનો-છોકરો નાની-છોકરી छोटा-लड़का छोटी-लड़की bachcha bachchi बच्चा बच्ची
    બાળક બાળકી`,
  'age:young': 'teen teenager youngster twenties युवक युवती યુવક યુવતી',
  'age:middle': 'forties fifties',
  'age:older': 'pensioner oap senior-citizen sixties seventies eighties nineties ડોસો ડોસી',
  'hairColour:brown': 'brunette',
  'hairColour:red': 'redhead redheaded carrot-top',
  'hairLength:bald': `bald balding baldy hairless no-hair skinhead ganja ganje takla taklu गंजा गंजे टकला टकलू
    taal ટાલ ટાલિયા ટાલિયો ટકલો ટકો`,
  'hairLength:short': SHORT_CUTS,
  'hairLength:long': 'shoulder-length waist-length down-her-back down-his-back mid-back',
  'hairForm:curly': CURLS,
  'hairForm:tied': KNOTS,
  'hairForm:braided': PLAITS,
  'headwear:scarf': `hijab hijabi head-covered headscarf headscarves head-scarf headwrap head-wrap niqab burqa burka
    ghoonghat सिर-ढककर सिर-ढका માથે-ઓઢે માથે-ઓઢેલું हिजाब बुर्का घूँघट હિજાબ બુરખો ઘૂંઘટ`,
  'headwear:turban':
    'turban turbaned dastar patka pagg pagdi pagri paghdi safa पगड़ी साफ़ा પાઘડી સાફો ફેંટો',
  'headwear:hat': `hat cap beanie beret fedora trilby stetson skullcap kippah yarmulke kufi snapback sunhat topi
    टोपी कैप हैट ટોપી કેપ`,
  'beard:none': `clean-shaven clean-shave clean-shaved cleanshaven beardless सफ़ाचट क्लीन-शेव क्लीनशेव
    ક્લીન-શેવ ક્લીનશેવ`,
  'beard:moustache': `moustache mustache tache tash stache moustached handlebar walrus mooch moochh mucch
    मूँछ मूँछें मूँछों મૂછ મૂછો મુછ`,
  'beard:beard': `beard bearded beardy goatee stubble stubbly unshaven facial-hair soul-patch daadhi dadhi darhi
    दाढ़ी દાઢી`,
  'glasses:none':
    'contacts contact-lenses contact-lens wears-lenses लेंस-लगाती लेंस-लगाता લેન્સ-પહેરે lasik laser-eye laser-surgery कॉन्टैक्ट કોન્ટેક્ટ',
  'glasses:glasses': `glasses specs spectacles eyeglasses bespectacled bifocals varifocals frames no-frames chashma
    chashme chasma chashmish चश्मा चश्मे ऐनक ચશ્મા ચશ્માં`,
  'aid:stick': 'stick cane chhadi chadi lathi lakdi छड़ी लाठी डंडा લાકડી',
  'aid:wheelchair': `wheelchair wheel-chair powerchair power-chair व्हीलचेयर व्हील-चेयर वील-चेयर વ્હીલચેર
    વ્હીલ-ચેર`,
};

/** Words that state a trait unless they describe something else: "tall", but not "tall boots". */
export const STANDALONE: TraitLists = {
  'age:young': 'young youngish youthful teenage jawan yuvan जवान नौजवान युवा યુવાન જુવાન',
  'age:middle': 'middle-aged middle-age अधेड़ આધેડ',
  'age:older': `elderly buzurg bujurg budha મોટી-ઉંમરના बड़ी-उम्र बुज़ुर्ग बूढ़ा बूढ़े बूढ़ी वृद्ध उम्रदराज़ વૃદ્ધ ઘરડા ઘરડી ઘરડો
    ઘરડાં વડીલ ઉંમરલાયક`,
  'height:short': `petite diminutive dumpy हाइट-कम कम-हाइट height-kam kam-height હાઇટ-ઓછી ઓછી-હાઇટ બેઠી-દડીના nata naata thingna नाटा नाटे नाटी ठिगना ठिगने ठिगनी ઠીંગણો
    ઠીંગણા ઠીંગણી બટકો બટકા બટકી`,
  'height:tall': `tall tallish tallest lanky towering towers-over gangly अच्छी-हाइट statuesque willowy beanpole lamba uncho
    unchi uncha oncho लंबा ઊંચો ઊંચા ઊંચી ઊંચાં ઉંચો ઉંચા ઉંચી`,
  'build:slim': `slim slender skinny lean wiry lanky gangly willowy scrawny bony gaunt spindly स्लिम સ્લિમ stick-thin beanpole
    dubla dubli duble दुबला दुबली दुबले छरहरा छरहरी દુબળો દુબળા દુબળી દૂબળો દૂબળા દૂબળી સુકલકડી એકવડો એકવડા એકવડું`,
  'build:broad': `stocky burly stout plump chubby heavyset heavy-set thickset portly overweight muscular
    belly paunch तोंद ફાંદ beefy brawny hefty tubby dumpy rotund obese pudgy podgy full-figured hatta-katta curvy plus-size well-built broad-shouldered barrel-chested tagda तगड़ा
    तगड़े हट्टा हट्टे गठीला गोल-मटोल ભરાવદાર હટ્ટોકટ્ટો કદાવર`,
  'hairColour:brown': 'mousy mousey',
  'hairColour:blonde': 'blonde blond strawberry-blonde strawberry-blond peroxide',
  'hairColour:red': 'ginger auburn',
  'hairColour:grey': 'greying graying salt-and-pepper salt-n-pepper',
  'hairForm:curly': `curly curley wavy frizzy permed coily curled kinky कर्ली કર્લી ghunghrale ghungrale vankadiya घुंघराले घुंघराला
    लहरदार વાંકડિયા વાંકડિયાં`,
  'hairForm:braided': 'braided plaited',
};

/** Words whose trait depends on what they describe: "short hair", "short man", "short temper". */
export const DESCRIBING: TraitLists = {
  'age:young': 'twenty बीस पच्चीस વીસ પચીસ',
  'age:middle': 'forty fifty चालीस पैंतालीस पचास पचपन ચાલીસ પિસ્તાળીસ પચાસ પંચાવન',
  'age:older': `old older senior sixty seventy eighty ninety साठ पैंसठ सत्तर अस्सी नब्बे સાઠ પાંસઠ સિત્તેર
    એંસી નેવું`,
  'height:short': `short shortish tiny small wee chhota chhoti chhote छोटा छोटी छोटे નીચો નીચા નીચી નીચું ટૂંકું`,
  'height:tall': 'lambi lambe lambo लंबी लंबे ऊँचा ऊँचे ऊँची લાંબો લાંબા લાંબી ઊંચું',
  'build:slim': `thin slight patla patli patle patlo पतला पतली पतले પાતળો પાતળા પાતળી પાતળું પાતળાં`,
  'build:broad': `broad wide big bigger huge massive enormous large larger heavy fat sturdy solid bulky chunky mota moti mote bhari jado jadi jada मोटा
    मोटी मोटे भारी चौड़ा चौड़े જાડો જાડા જાડી જાડું ભારે પહોળા`,
  'hairColour:black': `${wordsForColours('black')} raven kale kaale kala kali`,
  'hairColour:brown': `${wordsForColours('brown')} brownish chestnut bhure bhoore ભૂરા`,
  'hairColour:blonde': 'fair golden honey flaxen sandy platinum bleached sunehre सुनहरे સોનેરી',
  'hairColour:red': `${wordsForColours('red', 'orange')}
    reddish copper henna hennaed mehndi lal laal मेहंदी મહેંદી મેંદી`,
  'hairColour:grey': `${wordsForColours('grey', 'white')}
    greyish silvery safed safaid sufed dhola dhoda पके खिचड़ी`,
  'hairColour:bright': `${wordsForColours('blue', 'pink', 'purple', 'green', 'teal')} rainbow`,
  'hairLength:bald': 'shaved shaved-it-off shaven shaves मुंडा मुंडाया मुंडवाया મુંડન મૂંડાવેલું',
  'hairLength:short': `short shortish cropped crop chin-length chhote tunka छोटे ટૂંકા ટૂંકાં નાના`,
  'hairLength:long': `long longish shoulder shoulders waist lambe lambi lambo लंबे लंबी कमर कंधे कंधों લાંબા લાંબાં લાંબો
    લાંબી કમર ખભા`,
  'hairForm:straight': 'straight straightened seedhe sidhe sidha स्ट्रेट સ્ટ્રેટ सीधे સીધા સીધાં',
  'hairForm:curly': 'waves coils',
  'hairForm:tied': `tied up pinned-up clipped-up piled-up pulled-back scraped-back pony knot bandhe बँधे बाँधती बाँधकर पोनी બાંધેલા બાંધે પોની`,
};

/** What the describing words may describe. */
export const SUBJECTS = {
  hair: `hair haired haircut hairstyle head headed locks mane mop fringe bangs baal bal vaal baalon balon balo baalo बाल बालों सिर
    વાળ માથું ${SHORT_CUTS} ${CURLS} ${KNOTS} ${PLAITS}`,
  body: `build built body figure frame height stature person one shoulders kad sharir कद कद-काठी शरीर बदन
    हाइट કદ શરીર બાંધો બાંધા ઊંચાઈ હાઇટ માણસ`,
  /** The plain words for hair, whose denial says "bald". */
  anyHair: 'hair baal bal vaal बाल વાળ',
  /** A cloth is a headscarf only where the words put it on the head. */
  cloth: 'scarf dupatta pallu chunni स्कार्फ़ दुपट्टा पल्लू चुन्नी સ્કાર્ફ દુપટ્ટો ઓઢણી પાલવ',
  head: 'head hair sir sar सिर सर માથે માથા માથું',
  /** Things that a cue mentions beside its own subject, and that take a colour or size for themselves. */
  thing: `streak highlight lowlight tip end root side temple patch spot undercut clip band headband hairband
    ribbon bow bead scrunchie flower bandana eye eyebrow skin complexion face nose neck arm hand leg
    finger lip smile voice temper sleeve shorts tattoo sideburn लट रिबन फूल गजरा रंग चेहरा नाक आँखें લટ રિબન
    ફૂલ ગજરો રંગ ચહેરો નાક આંખો`,
  sunglasses: 'sunglasses shades goggles धूप ગોગલ્સ',
};

/** Words that say "man" or "woman" of somebody who is spoken of, or whose name they stand by. */
export const GENDERED = {
  he: "he he's hes he'd he'll him himself",
  she: "she she's shes she'd she'll herself",
  his: 'his',
  her: 'her',
  /** Hindi's verbs show their subject's gender. These are the ones whose subject is a person. */
  heDoes: `करता पहनता लगाता रखता चलाता पढ़ाता पढ़ता बैठता बोलता खेलता बनाता बेचता karta pehenta
    pehnta lagata rakhta`,
  sheDoes: `करती पहनती लगाती रखती चलाती पढ़ाती पढ़ती बैठती बोलती खेलती बनाती बेचती karti pehenti
    pehnti lagati rakhti`,
  mr: 'mr mister sir shri señor monsieur herr uncle grandpa grandad श्री श्रीमान શ્રી',
  mrs: `mrs ms miss madam ma'am dame smt señora madame frau aunt aunty auntie grandma granny श्रीमती
    सुश्री मैडम શ્રીમતી મેડમ`,
  /** In a name, these words for relatives may be the other gender's, or simply a name. */
  eitherGender: 'mama nana nan son masa dada',
};

/** The numbers from one to twelve in each language, for a child's age or a height. */
export const NUMBERS = [
  'one two three four five six seven eight nine ten eleven twelve',
  'एक दो तीन चार पाँच छह सात आठ नौ दस ग्यारह बारह',
  'એક બે ત્રણ ચાર પાંચ છ સાત આઠ નવ દસ અગિયાર બાર',
];

export const GRAMMAR = {
  /** Words that may stand between a describing word and what it describes. */
  quality: `very quite really rather fairly pretty slightly extremely super bit little mostly completely
    all always usually often still dark light pale bright jet dyed natural thick fine messy neat sleek
    glossy shiny spiky bushy loose tight wild high low round square full cut going gone turning ish
    friendly quiet cheerful athletic new younger bahut thoda kaafi बहुत काफ़ी थोड़ा थोड़े थोड़ी हमेशा घने एकदम बिल्कुल सा सी
    ખૂબ બહુ થોડા થોડો થોડી હંમેશા એકદમ`,
  is: `is are am be looks seems it it's them hai hain che chhe है हैं છે`,
  wears: `wear wears wearing worn has have got uses use using need needs keeps carries walks with in
    pehenta pehenti pehente pehnta pehnti pehnte pahanta lagata lagati lagate rakhta pehre pehrta wala
    wali wale vala vali valo पहनता पहनती पहनते पहने लगाता लगाती लगाते रखता रखती रखते वाला वाली वाले પહેરે પહેરતા પહેરતી
    પહેરતો રાખે રાખતા રાખતો વાળા વાળી વાળો`,
  article: 'a an the any some ek koi एक कोई એક કોઈ',
  and: 'and aur ane और અને ને',
  or: 'or nor ya या કે',
  but: 'but though although except lekin pan लेकिन मगर પણ',
  who: 'who whose जो जिसका जिसकी जिसके જે જેની જેના',
  self: `woh vo वह वो वे खुद તે તેઓ પોતે`,
  their: `his her their whose uska uski uske unka unki unke teni tena temni उसका उसकी उसके उनका उनकी उनके
    તેનો તેની તેના તેમનો તેમની તેમના એનો એની એના એમનો એમની એમના`,
  my: 'my our mera meri mere maro mari mara मेरा मेरी मेरे हमारा हमारी हमारे મારો મારી મારા અમારો અમારી અમારા',
  /** These follow an owner: "राज की बहन". */
  owns: 'ka ki ke ni na का की के ના ની નો',
  /** What follows these is somebody or something else. */
  link: 'of to for from at on by about than like as since unlike near beside behind under over',
  /** These say where or how, and follow their noun. */
  place: 'mein se par tak में से पर तक साथ પર સાથે સુધી',
  denies: `${DENIALS} non none nope neither nor don't hasn't can't
    no-longer no-more stopped shaved-off न`,
  deniesBack: `${DENIALS_AFTER} nai bina shaved-off बिना कटवा हटा કઢાવી`,
  /** These answer a cue's label by themselves. */
  yes: 'yes yeah yep haan हाँ હા',
  no: 'na nah nil ना ના',
  /** These take back the clause before: "a beard, but he shaved it off". */
  undoes: 'shaved-it-off shaved-off cut-it-off cut-off gone-now कटवा કઢાવી',
  /** A clause with one of these says what is over, wished for or in doubt. */
  notNow: `used-to formerly previously earlier once ago until before last-year back-then when-younger wants might maybe perhaps will would
    should if unsure not-sure unknown dunno not-always pehle pahle pehla shayad पहले शायद પહેલાં પહેલા અગાઉ કદાચ`,
  was: 'was were had wore tha thi hato hati hata था थी थे હતો હતી હતા હતાં હતું',
  now: 'now nowadays currently these-days recently anymore any-more ab अब आजकल હવે હમણાં',
  years:
    'years-old year-old yrs-old yr-old yo saal-ka saal-ki saal-ke साल-का साल-की साल-के વર્ષનો વર્ષની વર્ષના વરસનો વરસની વરસના',
  /** These may stand by a number that is an age. */
  roughly:
    'about around nearly almost over early mid late odd something ish plus aas paas लगभग करीब आसपास पार આશરે આસપાસ',
  aged: 'age aged umar उम्र ઉંમર વયના ઉંમરના',
  feet: 'ft foot feet footer फुट फीट ફૂટ',
};
