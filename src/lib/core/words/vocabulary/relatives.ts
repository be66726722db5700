/**
 * The words for the people in somebody's life, in the three languages and in Latin letters. Every
 * rule that needs one reads it here. Lists are separated by spaces.
 */

/** Each list holds the words for one kind of relative. */
export const MALE_RELATIVES = {
  father: `father dad daddy papa pappa stepfather stepdad father-in-law godfather pitaji sasur sasra
    पिता पिताजी पापा बाबूजी अब्बू ससुर પિતા પપ્પા બાપુજી સસરા`,
  grandfather: `grandfather grandpa grandad granddad dada dadaji nanaji
    दादा दादाजी नाना नानाजी દાદા દાદાજી નાનાજી`,
  uncle: `uncle kaka mama masa mausa chacha fua अंकल चाचा चाचाजी काका मामा मामाजी मौसा फूफा ताऊ ताऊजी
    અંકલ કાકા મામા માસા ફુઆ`,
  brother: `brother bro stepbrother half-brother brother-in-law bhai bhaiya jija jiju devar banevi
    भाई भैया जीजा जीजाजी जीजू देवर जेठ साला साले बहनोई ભાઈ ભાઇ મોટાભાઈ બનેવી દિયર જેઠ સાળો સાળા`,
  husband: 'husband hubby boyfriend fiance pati पति हसबैंड बॉयफ्रेंड પતિ વર ઘરવાળા હસબન્ડ',
  son: `son stepson son-in-law godson grandson nephew beta bete dikro dikra damad jamai bhatija bhanja
    बेटा बेटे दामाद पोता पोते नाती भतीजा भतीजे भांजा भांजे દીકરો દીકરા જમાઈ પૌત્ર ભત્રીજો ભત્રીજા ભાણો ભાણિયો`,
};

export const FEMALE_RELATIVES = {
  mother: `mother mum mom mummy mommy mam stepmother stepmum mother-in-law godmother maa saas sasu
    माँ माता माताजी मम्मी अम्मा अम्मी सास માતા મમ્મી બા સાસુ`,
  grandmother: `grandmother grandma granny gran nan nana dadi nani दादी दादीजी नानी नानीजी
    દાદી દાદીમા નાની નાનીમા`,
  aunt: `aunt aunty auntie kaki mami masi mausi chachi bua foi आंटी चाची काकी मामी मौसी बुआ ताई
    આંટી કાકી મામી માસી ફોઈ`,
  sister: `sister sis stepsister half-sister sister-in-law behen bahen didi bhabhi nanad
    बहन दीदी भाभी ननद देवरानी जेठानी साली બહેન બેન મોટીબેન દીદી ભાભી નણંદ દેરાણી જેઠાણી સાળી`,
  wife: 'wife missus girlfriend fiancee patni biwi पत्नी बीवी घरवाली वाइफ गर्लफ्रेंड પત્ની ઘરવાળી વાઇફ',
  daughter: `daughter stepdaughter daughter-in-law goddaughter granddaughter niece beti dikri bhatiji
    bhanji बेटी बहू पोती नातिन भतीजी भांजी દીકરી વહુ પૌત્રી ભત્રીજી ભાણી`,
};

export const COUSINS = `cousin कज़िन चचेरा चचेरे चचेरी ममेरा ममेरे ममेरी मौसेरा मौसेरे मौसेरी फुफेरा
  કઝિન પિતરાઈ`;

const OTHER_RELATIVES = `partner spouse ex parent child children kid baby sibling twin grandchild
  grandchildren grandkid grandparent in-laws relative family
  बच्चा बच्ची बच्चे बच्चों जुड़वाँ मंगेतर समधी रिश्तेदार परिवार બાળક બાળકો છોકરાં જોડિયા મંગેતર ભાણેજ વેવાઈ સગા પરિવાર કુટુંબ`;

/** Family, by birth or by marriage. */
export const RELATIVES = [
  ...Object.values(MALE_RELATIVES),
  ...Object.values(FEMALE_RELATIVES),
  COUSINS,
  OTHER_RELATIVES,
].join(' ');

/** People who are what they are to somebody else, as a friend is somebody's friend. */
export const ACQUAINTANCES = `friend mate pal buddy bestie neighbour neighbor colleague coworker co-worker
  workmate boss manager supervisor assistant client customer flatmate roommate housemate classmate
  teammate landlord landlady tenant lodger student pupil mentor acquaintance predecessor
  dost mitra saheli benpani bhaibandh padosi padosan padoshi
  दोस्त मित्र सहेली साथी फ्रेंड पड़ोसी पड़ोसन पड़ोसिन सहकर्मी कलीग सहपाठी क्लासमेट रूममेट बॉस मैनेजर मालिक मालकिन
  किरायेदार ग्राहक क्लाइंट पार्टनर छात्र छात्रा स्टूडेंट
  દોસ્ત મિત્ર ભાઈબંધ બહેનપણી બેનપણી સખી ફ્રેન્ડ પાડોશી પડોશી પાડોશણ પડોશણ સહકર્મી સહકર્મચારી કલીગ સહાધ્યાયી
  રૂમમેટ બોસ બૉસ મેનેજર માલિક મકાનમાલિક શેઠ ભાડૂત ગ્રાહક ક્લાયન્ટ પાર્ટનર વિદ્યાર્થી`;

/** People who are known by their work. */
export const TRADES = `teacher tutor professor lecturer headteacher headmaster principal coach trainer
  instructor doctor gp dentist nurse midwife surgeon consultant therapist physio physiotherapist
  counsellor pharmacist chemist optician vet carer nanny babysitter childminder cleaner housekeeper maid
  caretaker janitor porter watchman driver gardener plumber electrician mechanic builder carpenter
  decorator handyman postman postwoman postie courier milkman barber hairdresser stylist tailor barista
  chef waiter waitress bartender barman cashier grocer butcher florist shopkeeper vendor owner
  receptionist secretary librarian accountant lawyer solicitor banker clerk agent officer engineer
  architect designer developer analyst scientist director ceo founder treasurer intern trainee
  apprentice volunteer organiser priest vicar pastor captain referee lifeguard singer drummer
  guitarist pianist conductor actor artist writer editor journalist photographer farmer pilot
  शिक्षक शिक्षिका अध्यापक अध्यापिका टीचर प्रिंसिपल प्रोफेसर कोच ट्रेनर डॉक्टर डाक्टर डेंटिस्ट नर्स केमिस्ट दुकानदार
  चौकीदार गार्ड ड्राइवर दूधवाला दूधवाले सब्ज़ीवाला चायवाला दर्जी माली नाई धोबी मिस्त्री प्लंबर इलेक्ट्रीशियन
  मैकेनिक डाकिया पुजारी रसोइया कामवाली बाई नौकर वकील इंजीनियर अकाउंटेंट क्लर्क अफसर रिसेप्शनिस्ट
  શિક્ષક શિક્ષિકા ટીચર પ્રિન્સિપાલ આચાર્ય પ્રોફેસર કોચ ટ્રેનર ડૉક્ટર ડોક્ટર નર્સ દુકાનદાર ચોકીદાર વોચમેન ગાર્ડ
  ડ્રાઇવર ડ્રાઈવર દૂધવાળા દૂધવાળો શાકવાળા શાકવાળો શાકવાળી ચાવાળો દરજી માળી વાળંદ ધોબી મિસ્ત્રી પ્લમ્બર
  ઇલેક્ટ્રિશિયન મિકેનિક ટપાલી પૂજારી મહારાજ રસોઇયા કામવાળી વકીલ એન્જિનિયર એકાઉન્ટન્ટ ક્લાર્ક`;

export const PETS = `pet dog puppy pup cat kitten parrot rabbit horse pony hamster labrador spaniel terrier
  poodle beagle collie greyhound retriever kutta kutte billi kutro kutra
  कुत्ता कुत्ते कुतिया पिल्ला पिल्ले डॉगी बिल्ली तोता तोते કૂતરો કૂતરા કૂતરી ગલૂડિયું ડોગી બિલાડી પોપટ`;
