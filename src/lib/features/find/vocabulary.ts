import { COUSINS, FEMALE_RELATIVES, MALE_RELATIVES } from '$lib/core/words/vocabulary/relatives';

/** Lists of words as the groups of one line of `SYNONYMS`. */
const groups = (...lists: string[]): string => lists.join(' | ').replace(/\s+/g, ' ');

/**
 * The everyday words for appearance, people and places, in the three languages. Each line is one
 * sort of thing, divided by `|` into groups. The words of a group mean the same, and the other
 * groups on its line are near it. One form of a word is enough.
 */
export const SYNONYMS = `
red लाल લાલ રાતો रेड રેડ | maroon burgundy crimson scarlet wine मैरून મરૂન | ginger auburn redhead copper मेहंदी મહેંદી
orange नारंगी નારંગી ऑरेंज | saffron केसरिया भगवा કેસરી ભગવો | peach coral
yellow पीला પીળો | mustard | gold golden सुनहरा सोना સોનેરી સોના | blond blonde fair platinum | hivis highvis fluorescent neon reflective
green हरा લીલો ग्रीन ગ્રીન | olive khaki खाकी ખાખી | teal turquoise
blue नीला વાદળી ભૂરો ब्लू બ્લુ | navy | denim | आसमानी આસમાની
purple violet बैंगनी जामुनी જાંબલી | lilac lavender mauve
pink गुलाबी ગુલાબી पिंक પિંક | magenta
brown भूरा કથ્થઈ ब्राउन brunette chestnut | tan beige camel
black काला કાળો ब्लैक | dark गहरा ઘેરો
white सफ़ेद સફેદ ધોળો | grey gray greying ग्रे सलेटी ગ્રે રાખોડી | silver चाँदी | cream ivory offwhite क्रीम ક્રીમ
jacket coat जैकेट कोट જેકેટ જાકીટ કોટ | parka anorak | raincoat mac waterproof cagoule | overcoat trenchcoat | blazer ब्लेज़र | fleece | puffer | gilet waistcoat vest बंडी सदरी કોટી બંડી
jumper sweater pullover jersey स्वेटर સ્વેટર | cardigan cardi | hoodie hoody sweatshirt हुडी | turtleneck poloneck rollneck
shirt शर्ट कमीज़ શર્ટ ખમીસ | tshirt tee टीशर्ट ટીશર્ટ | top | blouse | polo
suit सूट સૂટ | tie टाई ટાઈ | bowtie dickie
uniform वर्दी यूनिफॉर्म યુનિફોર્મ | overalls boilersuit dungarees coveralls | scrubs | apron pinny
tracksuit trackies joggers sportswear ट्रैकसूट | leggings lycra | shorts
trousers pants पैंट પેન્ટ | jeans जींस જીન્સ | chinos cords | pyjama पायजामा લેંઘો
dress frock फ्रॉक ड्रेस ડ્રેસ | skirt | lehenga lengha lehnga ghagra लहंगा ચણિયાચોળી
sari saree साड़ी સાડી સાડલો | bandhani બાંધણી
kurta कुर्ता કુર્તો ઝભ્ભો jabbho | kurti कुर्ती કુર્તી | salwar kameez churidar सलवार સલવાર | sherwani शेरवानी | dhoti lungi धोती लुंगी ધોતી ધોતિયું
scarf scarves muffler मफलर स्कार्फ મફલર સ્કાર્ફ | shawl stole pashmina शॉल શાલ ખેસ | dupatta दुपट्टा चुन्नी દુપટ્ટો ઓઢણી | hijab headscarf हिजाब | गमछा
hat cap टोपी ટોપી topi | beanie woollyhat bobblehat | beret | flatcap | helmet | fedora trilby | skullcap kippah
turban पगड़ी साफा પાઘડી સાફો pagdi
shoes जूते બૂટ | boots | wellies wellingtons | trainers sneakers | sandals चप्पल ચંપલ | heels
bag बैग थैला થેલો બેગ | backpack rucksack | handbag purse
jewellery jewelry | earring stud hoops बाली झुमका બુટ્ટી કડી | nosering nosestud piercing नथ ચૂની ચૂંક | necklace chain beads pearls माला हार માળા | bangle bracelet चूड़ी कंगन બંગડી | ring अंगूठी વીંટી
bindi बिंदी ચાંદલો ચાંલ્લો | tilak तिलक टीका તિલક
hair haired बाल વાળ
bald balding baldy गंजा टकला ટાલ ટાલિયો ટકો | shaved shaven skinhead buzzcut | receding thinning
curly curls घुंघराले વાંકડિયા | wavy | frizzy | perm | afro
straight सीधे સીધા
ponytail पोनीटेल પોનીટેલ | pigtails | plait braid braided चोटी ચોટલો ચોટલી | bun topknot manbun जूड़ा અંબોડો
dreadlocks dreads locs | cornrows
bob | pixie cropped | fringe bangs
dyed highlights streak
glasses spectacles specs eyeglasses frames bespectacled चश्मा ऐनक ચશ્મા ચશ્માં | sunglasses shades गॉगल्स
round circular गोल ગોળ
square rectangular चौकोर ચોરસ
beard bearded दाढ़ी દાઢી | goatee | stubble unshaven | sideburns
moustache mustache tache tash मूँछ मूछ મૂછ
cleanshaven
tall towering लंबा ઊંચો ઉંચો | lanky gangly | long લાંબો
short छोटा नाटा ठिगना ટૂંકા ઠીંગણો નીચો બટકો | small little tiny petite નાનો
thin slim skinny slender lean wiry दुबला पतला પાતળો દુબળો દૂબળો
fat plump chubby overweight stout portly tubby heavy heavyset मोटा જાડો | stocky burly broad sturdy तगड़ा ભરાવદાર | big large huge बड़ा મોટો | belly paunch तोंद ફાંદ | thick bushy घनी
muscular muscly muscles athletic buff bodybuilder गठीला
old elderly older aged बूढ़ा बुज़ुर्ग ઘરડા વડીલ | retired pensioner रिटायर નિવૃત્ત
young youthful teenager जवान યુવાન
scar निशान નિશાન | mole तिल તલ | birthmark | freckles | dimple
tattoo tattooed ink टैटू गोदना ટેટૂ છૂંદણું
limp hobble लंगड़ा लंगड़ाकर લંગડાય લંગડાતો | shuffle | stoop hunched झुककर
stick cane छड़ी लाठी લાકડી | crutch बैसाखी | walker zimmer
wheelchair व्हीलचेयर વ્હીલચેર | scooter
voice आवाज़ અવાજ | accent लहजा લહેકો
deep low baritone भारी ભારે ઘેરો | husky raspy gravelly hoarse gruff croaky ઘોઘરો
soft quiet gentle softspoken whispery धीमी ધીમો
loud booming noisy ऊँची ज़ोर મોટેથી
high squeaky shrill highpitched તીણો
laugh giggle cackle chuckle हँसी हँसते હાસ્ય હસે
stammer stutter हकलाता તોતડાય | lisp तुतलाता
scottish scots scot scotland glaswegian
irish ireland
welsh wales
cockney london londoner
australian aussie
man guy bloke chap gentleman male fellow mr आदमी માણસ | boy lad लड़का છોકરો | ${groups(...Object.values(MALE_RELATIVES))}
woman lady female mrs ms miss औरत महिला સ્ત્રી | girl लड़की છોકરી | ${groups(...Object.values(FEMALE_RELATIVES))}
${groups(COUSINS)}
neighbour neighbor nextdoor पड़ोसी पड़ोसन પાડોશી પડોશી | street road lane गली શેરી | society सोसाइटी સોસાયટી
friend mate pal दोस्त मित्र सहेली મિત્ર દોસ્ત બહેનપણી
work office दफ़्तर ऑफिस ઓફિસ ઑફિસ | colleague coworker सहकर्मी સહકર્મી | boss manager बॉस मैनेजर બોસ મેનેજર
school स्कूल विद्यालय શાળા સ્કૂલ | playground gate | nursery | college university uni कॉलेज કોલેજ
teacher tutor teaches टीचर शिक्षक अध्यापक શિક્ષક શિક્ષિકા ટીચર | coach trainer instructor कोच
wedding marriage shaadi शादी विवाह લગ્ન | bride दुल्हन કન્યા | groom दूल्हा વર | sangeet संगीत સંગીત | mehndi
temple mandir मंदिर મંદિર દેરાસર | church | mosque masjid मस्जिद | gurdwara गुरुद्वारा | priest vicar pandit पुजारी પૂજારી
park पार्क પાર્ક બગીચો | garden allotment
gym जिम જીમ જિમ | yoga योग યોગ | swimming pool
shop store दुकान દુકાન | shopkeeper grocer newsagent किराना કરિયાણું | market बाज़ार બજાર
cafe coffee barista कैफे | tea चाय ચા | pub bar
doctor dr gp डॉक्टर ડૉક્ટર ડોક્ટર | nurse नर्स નર્સ | dentist | hospital surgery clinic अस्पताल હોસ્પિટલ દવાખાનું | pharmacist chemist pharmacy
library librarian लाइब्रेरी લાઇબ્રેરી
postman postie postwoman डाकिया ટપાલી
barber hairdresser नाई વાળંદ
accountant accounts finance auditor अकाउंटेंट એકાઉન્ટન્ટ
choir singer sings alto tenor soprano
dog puppy कुत्ता કૂતરો | dachshund sausagedog | huskies | labrador spaniel terrier collie poodle greyhound
cat kitten tabby बिल्ली બિલાડી
`;

/** The word that each filled-in cue implies: "round" under Glasses is round glasses. */
export const IMPLIED_BY_CUE: Partial<Record<string, string>> = {
  glasses: 'glasses',
  hair: 'hair',
  voice: 'voice',
  beard: 'beard',
};

/** The endings that are stripped to find a word's stem. The longest stand first. */
export const SUFFIXES = `'s ing ish ed es s y e वाला वाले वाली ियाँ ियों ों ें ा े ी
  વાળાં વાળા વાળી વાળો વાળું માંથી નાં માં થી ને નો ની નું ના ાં ું ો ી ા ે`;

/** The words of a query that are ignored, because they describe nobody. */
export const FILLERS = `a an the and or with in on at of from to who that was is had has wearing wears wore one some
  someone somebody person i me my met saw very bit quite sort think maybe her his he she
  वाला वाले वाली में पर का के की से और है हैं था थी थे सा सी एक जो વાળા વાળી વાળો માં પર અને છે હતો હતી હતા એક જે
  wala wale wali mein hai`;

/** Words that deny the next word, which is then left out: "no beard". */
export const DENIALS = 'no not without never बिना';
