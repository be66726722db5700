/**
 * The everyday words for how somebody looks and sounds, in the three languages. Each line is one
 * sort of thing, divided by `|` into groups. The words of a group mean the same, and the other
 * groups on its line are near it. One form of a word is enough. A group's first word is English, and
 * leads into the thesaurus, which has the rarer English words.
 */

export const COLOURS = `
red लाल લાલ રાતો रेड રેડ | maroon burgundy crimson scarlet मैरून મરૂન | ginger auburn redhead copper henna मेहंदी મહેંદી
orange नारंगी નારંગી ऑरेंज | saffron केसरिया भगवा કેસરી ભગવો | peach coral
yellow पीला પીળો | mustard | gold golden सुनहरा सोना સોનેરી સોના | blond blonde fair | light pale
green हरा લીલો ग्रीन ગ્રીન | olive khaki खाकी ખાખી | teal turquoise
blue नीला વાદળી ભૂરો ब्लू બ્લુ | navy | आसमानी આસમાની | teal turquoise
purple violet बैंगनी जामुनी જાંબલી | lilac lavender mauve
pink गुलाबी ગુલાબી पिंक પિંક | magenta
brown भूरा કથ્થઈ ब्राउन brunette chestnut | tan beige | dark
black काला કાળો ब्लैक | dark गहरा ઘેરો
white सफ़ेद સફેદ ધોળો | grey gray greying ग्रे सलेटी ગ્રે રાખોડી | silver चाँदी ચાંદી | cream ivory क्रीम ક્રીમ
`;

/** Like a colour, each of these belongs to the thing that it describes. */
export const QUALITIES = `
tall towering लंबा ऊँचा ઊંચો ઉંચો | lanky gangly | long लंबा લાંબો
short छोटा नाटा ठिगना ટૂંકા ઠીંગણો નીચો બટકો | small little tiny petite छोटा નાનો
thin slim skinny slender lean wiry दुबला पतला પાતળો દુબળો દૂબળો
fat plump chubby overweight stout portly heavy मोटा જાડો | stocky burly broad sturdy तगड़ा ભરાવદાર | big large huge बड़ा મોટો | thick bushy घनी मोटा જાડો ઘાટી
round circular गोल ગોળ
square rectangular चौकोर ચોરસ
checked check plaid tartan चेक ચેક્સ
striped stripy धारीदार પટ્ટાવાળો
spotted spotty dotted polkadot
colourful colorful multicoloured bright रंगीन रंगबिरंगा રંગીન રંગબેરંગી | patterned print | floral flowery फूलदार
`;

/** Each line is a thing of its own, so that a green coat differs from green boots. */
export const CLOTHES = `
jacket coat जैकेट कोट જેકેટ જાકીટ કોટ | parka anorak | raincoat mac waterproof cagoule | overcoat | puffer padded quilted | blazer ब्लेज़र | fleece | waistcoat vest gilet बंडी सदरी કોટી બંડી
sweater jumper pullover jersey स्वेटर સ્વેટર | cardigan | hoodie hoody sweatshirt हुडी
shirt शर्ट कमीज़ શર્ટ ખમીસ | tshirt tee टीशर्ट ટીશર્ટ | top | blouse
suit सूट સૂટ
tie टाई ટાઈ
uniform वर्दी यूनिफॉर्म યુનિફોર્મ | overalls dungarees | scrubs | apron | hivis highvis fluorescent reflective
tracksuit joggers sportswear sportskit gymkit ट्रैकसूट | leggings | shorts
trousers pants पैंट પેન્ટ | jeans जींस જીન્સ | pyjamas पायजामा લેંઘો
dress frock फ्रॉक ફ્રોક ड्रेस ડ્રેસ | skirt | lehenga ghagra लहंगा ચણિયાચોળી
sari saree साड़ी સાડી સાડલો
kurta कुर्ता કુર્તો ઝભ્ભો | kurti कुर्ती કુર્તી | salwar kameez सलवार સલવાર | sherwani शेरवानी | dhoti lungi धोती लुंगी ધોતી ધોતિયું
scarf scarves muffler मफलर स्कार्फ મફલર સ્કાર્ફ | shawl stole शॉल શાલ ખેસ | dupatta दुपट्टा चुन्नी દુપટ્ટો ઓઢણી | headscarf hijab हिजाब હિજાબ | burqa बुर्का બુરખો | गमछा
hat cap टोपी ટોપી | beanie | beret | helmet हेलमेट | skullcap
turban पगड़ी साफा પાઘડી સાફો ફેંટો
shoes जूते બૂટ | boots | sneakers trainers | sandals flipflops slippers चप्पल ચંપલ | heels
bag बैग थैला झोला થેલો બેગ | backpack rucksack बस्ता | handbag purse पर्स
jewellery jewelry गहने ઘરેણાં | earring stud बाली झुमका બુટ્ટી કડી | piercing nosering नथ ચૂની ચૂંક | necklace chain beads माला हार માળા | bangle bracelet चूड़ी कंगन कड़ा બંગડી કડું | ring अंगूठी વીંટી
watch घड़ी ઘડિયાળ
headphones earphones earbuds headset | hearingaid
lanyard badge idcard
umbrella छाता छतरी છત્રી
keys चाबी ચાવી
bindi बिंदी ચાંદલો ચાંલ્લો | tilak तिलक टीका તિલક
stick cane छड़ी लाठी લાકડી | crutch बैसाखी | walker zimmer rollator
wheelchair व्हीलचेयर વ્હીલચેર
`;

/** The words for each part of somebody that has a cue of its own. */
export const PARTS = {
  hair: `
hair haired बाल વાળ
curls curly घुंघराले વાંકડિયા | wavy | frizzy | perm | afro
ponytail पोनीटेल પોનીટેલ | pigtails bunches | bun topknot जूड़ा અંબોડો
braid plait चोटी चोटियाँ ચોટલો ચોટલી | dreadlocks dreads locs जटा | cornrows
bob | pixie cropped
fringe bangs
parting माँग સેંથો
`,
  glasses: `
glasses spectacles specs eyeglasses frames rims चश्मा ऐनक फ्रेम ચશ્મા ચશ્માં ફ્રેમ | sunglasses shades गॉगल्स ગોગલ્સ
`,
  beard: `
beard दाढ़ी દાઢી | goatee | stubble unshaven | sideburns
moustache mustache tache tash मूँछ मूछ મૂછ
`,
  voice: `
voice आवाज़ અવાજ | accent लहजा લહેકો
`,
};

export const OTHER_LOOKS = `
bald balding गंजा टकला ટાલ ટાલિયો ટકો | shaved shaven मुंडा | receding thinning
straight सीधे સીધા
oiled oily तेल તેલ | gelled spiky
messy untidy scruffy बिखरे વિખરાયેલા
leather चमड़ा ચામડું
cotton सूती સુતરાઉ | khadi खादी ખાદી
silk रेशमी રેશમી
wool woollen knitted ऊनी ઊન
flower फूल ફૂલ | gajra गजरा ગજરો વેણી
teeth tooth दाँत દાંત
nose nasal नाक નાક
ear कान કાન
eye आँख આંખ
cheek गाल ગાલ
forehead माथा કપાળ
smile grin मुस्कान સ્મિત
pregnant expecting गर्भवती ગર્ભવતી
dyed highlights streak रंगे રંગેલા
head headed सिर માથું
belly paunch तोंद ફાંદ
muscular muscles athletic गठीला
old elderly older aged बूढ़ा बुज़ुर्ग वृद्ध ઘરડા વડીલ વૃદ્ધ | retired pensioner रिटायर નિવૃત્ત
young youthful teenager जवान યુવાન જુવાન
scar निशान નિશાન | mole तिल તલ | birthmark | freckles | dimple
tattoo टैटू गोदना ટેટૂ છૂંદણું
limp hobble लंगड़ा લંગડો લંગડાય ખોડંગાય | shuffle | stoop hunched झुककर झुकी વાંકા
deep low भारी ભારે ઘેરો | hoarse husky raspy gravelly gruff कर्कश ઘોઘરો
soft quiet gentle whisper धीमी धीरे ધીમો
slow slowly धीमी धीरे ધીમો ધીરે
fast quick brisk rapid तेज़ जल्दी ઝડપી ઝડપથી ઉતાવળે
talk speak बोलता बोलती बोलते બોલે | talkative chatty बातूनी વાતોડિયો
walk चाल चलता चलती चलते ચાલ
sweet मीठी મીઠો
loud booming noisy shouts ऊँची ज़ोर મોટેથી જોરથી
high squeaky shrill તીણો
laugh giggle cackle chuckle हँसी हँसते હાસ્ય હસે
stammer stutter हकलाता તોતડાય | lisp तुतलाता
`;
