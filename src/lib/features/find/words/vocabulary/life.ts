/** The words for who somebody is and where they are met. The lines are laid out as in `looks.ts`. */
import { COUSINS, FEMALE_RELATIVES, MALE_RELATIVES } from '$lib/core/words/vocabulary/relatives';

/** Lists of words, each on a line of its own. */
const lines = (lists: object): string =>
  Object.values(lists)
    .map((list: string) => list.replace(/\s+/g, ' '))
    .join('\n');

export const MEN = `
man guy bloke chap gentleman male fellow mr sir आदमी साहब માણસ સાહેબ | boy lad लड़का છોકરો
${lines(MALE_RELATIVES)}
`;

export const WOMEN = `
woman lady female mrs ms miss madam औरत महिला मैडम સ્ત્રી મહિલા મેડમ | girl लड़की છોકરી
${lines(FEMALE_RELATIVES)}
`;

/** Mostly a bridge from Hindi and Gujarati to one English word, for which the thesaurus has others. */
export const LIFE = `
${lines([COUSINS])}
neighbour neighbor पड़ोसी पड़ोसन पड़ोस પાડોશી પડોશી | street road गली શેરી | society सोसाइटी સોસાયટી
friend mate दोस्त मित्र सहेली મિત્ર દોસ્ત બહેનપણી
work office दफ़्तर ऑफिस ઓફિસ ઑફિસ | colleague सहकर्मी સહકર્મી | boss manager बॉस मैनेजर બોસ મેનેજર
school स्कूल विद्यालय શાળા સ્કૂલ નિશાળ | nursery preschool kindergarten daycare | college university uni कॉलेज કોલેજ | student छात्र विद्यार्थी વિદ્યાર્થી
teacher टीचर शिक्षक अध्यापक मास्टर શિક્ષક શિક્ષિકા ટીચર | coach कोच કોચ | principal headteacher headmaster headmistress प्रधानाचार्य આચાર્ય
maths mathematics math गणित ગણિત
science विज्ञान વિજ્ઞાન
english अंग्रेज़ी અંગ્રેજી
history इतिहास ઇતિહાસ
geography भूगोल ભૂગોળ
art drawing painting चित्रकला ચિત્રકામ
sport pe games खेल રમત
wedding marriage शादी विवाह લગ્ન | bride दुल्हन કન્યા | groom दूल्हा વરરાજા
temple मंदिर મંદિર દેરાસર | priest पुजारी पंडित પૂજારી
mosque मस्जिद મસ્જિદ
park पार्क પાર્ક | garden बगीचा બગીચો | gardener माली માળી
gym जिम જીમ જિમ
yoga योग યોગ
shop store दुकान દુકાન | shopkeeper दुकानदार દુકાનદાર | grocer किराना કરિયાણું | market बाज़ार मंडी બજાર
vegetable सब्ज़ी શાક
milk दूध દૂધ | milkman
tea चाय ચા
cook chef रसोइया रसोई રસોઇયા રસોઈ
doctor dr gp डॉक्टर ડૉક્ટર ડોક્ટર | nurse नर्स નર્સ | hospital clinic अस्पताल હોસ્પિટલ દવાખાનું
pharmacist chemist pharmacy केमिस्ट दवाई દવા
lawyer वकील વકીલ
police पुलिस પોલીસ
army soldier फ़ौज फ़ौजी सेना ફોજ લશ્કર
guard watchman चौकीदार गार्ड ચોકીદાર વોચમેન
driver ड्राइवर ડ્રાઇવર
farmer किसान ખેડૂત
tailor दर्जी દરજી | sewing सिलाई સિલાઈ
carpenter बढ़ई સુથાર
maid cleaner कामवाली કામવાળી
postman डाकिया ટપાલી
barber hairdresser नाई વાળંદ
hr personnel humanresources
receptionist frontdesk
computer laptop software tech कंप्यूटर કમ્પ્યુટર
canteen cafeteria
lift elevator
electrician बिजली વીજળી
laundry ironing धोबी ધોબી
rickshaw auto रिक्शा ऑटो રિક્ષા
bus बस બસ
bicycle bike cycle cyclist साइकिल સાયકલ | motorbike scooter बाइक स्कूटर બાઇક સ્કૂટર
village गाँव ગામ
party दावत પાર્ટી | birthday जन्मदिन જન્મદિવસ
prayer पूजा પૂજા પ્રાર્થના
twin जुड़वाँ જોડિયા
smoke cigarette सिगरेट बीड़ी સિગારેટ બીડી
accountant accounts finance अकाउंटेंट मुनीम એકાઉન્ટન્ટ
library लाइब्रेरी पुस्तकालय લાઇબ્રેરી
sing गाना गाता गायक ગાય ગાયક | music संगीत સંગીત
dance नाच नृत्य નાચ નૃત્ય
dog कुत्ता કૂતરો
cat बिल्ली બિલાડી
`;
