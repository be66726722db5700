/**
 * The words that hold an introduction together, by the part that they play, in the three languages
 * and in Latin letters.
 */
export const GRAMMAR = {
  /** Adds nothing: "um", "well". */
  filler: `um umm uh uhh er erm hmm ah oh ok okay so well right actually basically anyway alright
    yeah yes yep hi hello hey sorry wait hang please add meet note let let's lets think guess mean
    apparently honestly maybe perhaps then what what's whats arre haan matlab yaani accha achha
    toh etle yaar अरे हाँ मतलब यानी अच्छा तो देखो सुनो यार ठीक उम्म हम्म शायद वैसे क्या फिर मिलिए नमस्ते इनसे
    અરે હા એટલે તો જુઓ જો સાંભળો શું અચ્છા હં કદાચ યાર પછી મળો નમસ્તે`,
  pointer: `this that that's thats it it's its here here's there there's ye yeh aa pela pelo peli
    one ये यह वही આ પેલા પેલો પેલી પેલું ઓલા ઓલો ઓલી`,
  subject: `he she they he's she's hes shes they're he'd she'd they've woh wo vo voh teo usne
    unhone usko unko unhe emne ene tene वो वह वे उसे उन्हें इन्हें इसे उसने उन्होंने उनको उसको એ તે તેઓ એને એમને તેને
    તેમને આને આમને એણે તેણે એમણે`,
  their: `his her their unka unke unki uska uske uski inka inke inki emnu emna enu iska iski iske
    emni emno eni eno ena teni tenu tena teno whose उनका उनके उनकी इनका इनके इनकी उसका उसके उसकी इसका
    इसके इसकी એમનો એમની એમનું એમના તેમનો તેમની તેમનું તેમના એનો એની એનું એના તેનો તેની તેનું તેના આમનું એમનાં તેમનાં એનાં
    આનું આની આમની આમના`,
  male: `he he's hes he'd his him himself`,
  female: `she she's shes she'd her hers herself`,
  who: `who who's whose jiski jiske which jo jinke jinki जो जिसकी जिसके जिसका जिनका जिनके जिनकी જે
    જેની જેના જેનો જેને જેમની જેમના જેમને`,
  speaker: `i we i'm im i've ive we've we're i'd hum ame hu maine मैं हम मैंने हमने હું અમે આપણે મેં`,
  me: `me us mine ours mujhe mane together मुझे हमें मुझसे મને અમને`,
  my: `my our your mera mere meri hamara hamare hamari maro maru amara amari amaro मेरा मेरे मेरी
    हमारा हमारे हमारी आपका आपके आपकी મારો મારી મારું મારા મારાં અમારો અમારી અમારું અમારા અમારાં તમારો
    તમારી તમારા`,
  is: `is are was were be been being am`,
  /** Ends a clause, where the verb comes last. */
  closing: `hai hain hein tha thi che chhe hato hati hata nathi है हैं हूँ था थी थे थीं છે છું છીએ હતો હતી
    હતું હતા હતાં નથી હોય`,
  and: `and plus aur ane और तथा અને તથા`,
  but: `but though although however whereas while except lekin magar लेकिन मगर जबकि बल्कि પરંતુ જ્યારે`,
  or: `or nor ya या અથવા કે`,
  article: `a an the`,
  /** Ties what follows it to what came before. */
  link: `from of to for by near about across behind opposite as into over after beside between under
    around down up out at in on with during through via than off when whenever since because until
    till where unlike like resembles`,
  with: `with in`,
  at: `at in on during through via when while last outside`,
  /** Stands after a noun, as do the next three. */
  within: `mein pe jaisa jaisi jaise jevo jevi में पर पे यहाँ दौरान पास માં પર ખાતે ત્યાં વખતે પાસે
    जैसा जैसी जैसे तरह જેવો જેવી જેવા જેમ`,
  of: `ka ke ki wala wale wali waala waale waali ni nu vala vale vali valo का के की वाला वाले वाली
    નો ની નું ના નાં વાળા વાળી વાળો વાળું`,
  marks: `ko ne को ने ને`,
  alongside: `se saath sath sathe jode से साथ સાથે જોડે થી`,
  /** Denies what follows it, or only wishes, plans or supposes it. */
  denies: `not never nor cannot isnt hasnt didnt doesnt dont wont cant wasnt hardly stopped quit
    lost ditched rid removed dropped abandoned swapped refuses hates rarely seldom far finished no
    without minus neither bina wants want wanted wishes hopes plans planning thinking considering
    going will he'll she'll would might should could if unless pretends chahta chahti forgot forget
    forgotten unknown dunno instead न बिना बगैर चाहता चाहती चाहते सोच अगर વિચારે માંગે`,
  /** Denies what came before it. */
  deniesAfter: `gone off anymore nahi nahin nathi nai katwa katva vagar kadhavi kapavi chhod none
    fallen bhool नहीं नही कटवा कटवाई हटा हटवा छोड़ मुंडवा उतर उतार साफ़ बंद मत मुंडा निकलवा उड़ा झड़
    નથી નહીં નહિ વગર વગરના વગરનો વગરની વિના કઢાવી કપાવી કાઢી છોડી ઉતારી ઉતરાવી મુંડાવી બંધ ન નહોતા
    નહોતી નહોતો કઢાવ્યા કપાવ્યા કઢાવ્યું ખરી छूट बनवा ઉતરી છૂટી भूल ભૂલી ભુલાઈ`,
  /** Denies a thing that it governs: "shaved his beard". */
  removes: `shaved chopped cut gave`,
  was: `had wore was tha thi hati hato hata were था थी थे थीं હતો હતી હતું હતા હતાં`,
  formerly: `used formerly previously earlier once before ago until originally photo photos
    picture pictures pehle pahle pehla pahela पहले फोटो बचपन પહેલાં પહેલા અગાઉ ફોટામાં`,
  /** Puts a clause in the past, beside a verb in the past tense. */
  dated: `when then back younger kid child teenager year years uni university college साल વર્ષ વર્ષે`,
  now: `now nowadays currently anymore ab aajkal days अब आजकल હવે આજકાલ હમણાં`,
  /** Does something to a thing, which is then no cue: "sells hats". */
  handles: `sells makes repairs fixes cuts designs mends knits sews cleans selling collects loves
    likes bought buys borrowed lent admired complimented brought bechta bechti veche बेचता बेचते बेचती
    सिलता सिलते सिलती काटता काटते काटती धोता बनाता खरीदी વેચે સીવે કાપે બનાવે`,
  wears: `wears wear wearing wore worn dressed has have had having got sports sporting uses using
    carries carrying keeps kept grown grew growing`,
  /** The same, where the verb comes last. */
  worn: `pehente pehenta pehenti pehante pehanta pehanti pehnte pehnta pehnti lagate lagati pere
    pehre lagata rakhta rakhte rakhti rakhe pehne peherta pherta pehrti pehrto pehrta rakhto पहनता
    पहनते पहनती पहनतीं पहने पहनी पहना लगाता लगाते लगाती रखता रखते रखती बनाती बाँधते बाँधती ओढ़ती लगातीं रखतीं
    बाँधता डाले डालता डालते रखी रखे लगाए ओढ़े बाँधे પહેરે પહેરતા પહેરતી પહેરતો પહેરેલી પહેરેલો રાખે બાંધે વાળે રાખતા
    રાખતો રાખતી લગાવે પહેરેલા પહેરી પહેરેલું`,
  /** Whatever it governs is clothing, listed or not. */
  dresses: `wears wear wearing wore dressed pehente pehenta pehenti pehante pehanta pehanti pehnte
    pehnta pehnti pehre pere pehne peherta pehrta pehrti pehrto पहनता पहनते पहनती पहनतीं पहने पहनी
    पहना ओढ़ती પહેરે પહેરતા પહેરતી પહેરતો પહેરેલી પહેરેલો પહેરેલા પહેરેલું ઓઢે`,
  adverb: `always usually often sometimes normally mostly generally also still just only very
    really quite rather fairly pretty slightly extremely super bit sort kind kinda longer more any
    ever even both all hamesha roz roj bahut bahu thoda thodi bhi sirf हमेशा अक्सर रोज़ ज़्यादातर कभी
    कभी-कभी बहुत काफ़ी थोड़ा थोड़ी थोड़े ज़रा एकदम बिल्कुल खूब भी ही बस सिर्फ़ હંમેશા હંમેશાં કાયમ રોજ મોટાભાગે
    ક્યારેક ક્યારેય બહુ ખૂબ થોડા થોડો થોડી જરા એકદમ ઘણા પણ જ ફક્ત`,
  met: `met malya malyo malela malyu mulakat malyaa mulaqat मिले मिला मिली मिलीं मुलाकात મળ્યા મળ્યાં
    મળ્યો મળી મળેલા મળેલાં મળેલો મળેલી મુલાકાત ઓળખાણ`,
  /** Whoever follows was there: "talked to", "bumped into". */
  talks: `talked spoke chatted chat chatting talking bumped ran sat saw introduced baat vaat बात
    परिचय मिलवाया વાત પરિચય કરાવી`,
  /** Whoever does this is not the person. */
  reports: `introduced introduces says said told mentioned milwaya milvaya karavi मिलवाया मिलाया
    बताया परिचय કરાવી કરાવ્યો મળાવ્યા મળાવ્યો કહ્યું`,
  naming: `name name's named called names calls naam call nam नाम बुलाते कहते નામ કહે`,
  /** Says how the user knows somebody. */
  knows: `know knows knew works work worked working lives live lived runs owns teaches taught
    manages coaches trains babysits delivers drives serves sits sings plays studies studied helps
    volunteers kaam rehta rehte rehti kare काम नौकरी रहता रहते रहती पढ़ाते पढ़ाती पढ़ाता पढ़ता पढ़ती
    चलाता चलाते चलाती सिखाता सिखाती सिखाते जानता जानती કામ નોકરી રહે ભણાવે ભણે ચલાવે શીખવે શીખવાડે ઓળખું`,
  /** Belongs to one time, and won't stay true. */
  news: `tomorrow soon recently week month january february march april may june july august
    september october november december moving leaving expecting getting retiring starting ill
    sick divorce divorced died अगले अगली हफ़्ते महीने बीमार આવતા આવતે અઠવાડિયે મહિને બીમાર`,
  verb: `do does did can must comes came come goes went go looks looked seems seemed takes took
    brings gets get see seen remember mix confuse confused mistake joined started moved arrived left
    stood stands turned turns became put ask asked tell say speak talk need needs catch caught told
    mistaken replaced replaces`,
  others: `else others everyone everybody बाकी બાકીના`,
  person: `guy man woman lady boy girl person people bloke chap fella fellow gent gentleman lad
    lass folks stranger teenager toddler couple someone somebody aadmi admi aurat ladka ladki
    chhokro chhokri आदमी औरत महिला व्यक्ति लड़का लड़के लड़की बंदा बंदी सज्जन बुज़ुर्ग लोग जन जने માણસ વ્યક્તિ સ્ત્રી
    મહિલા પુરુષ વડીલ છોકરો છોકરા છોકરી લોકો જણ જણા`,
  place: `work office school college university uni class gym park library church temple mosque
    club choir clinic hospital surgery pharmacy bank shop store salon factory market cafe café pub
    restaurant wedding party conference station team department accounts building flat house home
    street floor door upstairs downstairs yoga football cricket tennis gate desk reception counter
    corner lane road avenue block estate village town city society colony campus canteen cafeteria
    kitchen lab studio site warehouse supermarket bakery bar hotel court pool pitch ground field
    beach garden allotment allotments playground nursery daycare creche gurdwara gurudwara
    synagogue chapel centre center hall stop bus train tram metro airport course group meeting
    workshop reunion funeral marketing finance sales hr payroll legal admin engineering pilates
    zumba swimming badminton golf rugby chess quiz spin dance lift post shops mandir daftar dukaan
    bazaar shaadi shadi lagna ghar dukan bazar gali mohalle lagan garba gaon gaam derasar garage
    lobby theatre cinema museum gallery farm ward branch firm company band orchestra rehearsal
    lesson lessons training event dinner lunch christening birthday holiday trip camp retreat
    seminar interview neighbourhood apartment council charity committee union league shift
    next-door ऑफिस आफिस दफ्तर स्कूल कॉलेज क्लास जिम पार्क मंदिर मस्जिद गुरुद्वारे बाज़ार दुकान बैंक अस्पताल क्लिनिक
    लाइब्रेरी शादी पार्टी स्टेशन ट्रेन बस सोसाइटी बिल्डिंग मोहल्ले गली गाँव घर मकान मंज़िल कंपनी टीम क्लब योग योगा
    मंडी गेट काउंटर कैंटीन होटल रेस्टोरेंट कैफे मॉल मेट्रो स्टॉप स्टैंड मैदान कॉलोनी फ्लैट फ्लोर लिफ्ट शहर चर्च गुरुद्वारा
    सत्संग मीटिंग ट्यूशन कोचिंग डाकघर फैक्ट्री दवाखाने पार्लर सैलून क्रिकेट बैडमिंटन सैर वॉक नुक्कड़ पड़ोस सगाई कीर्तन
    भजन मेले ઓફિસ ઑફિસ ઓફિસે શાળા સ્કૂલ કોલેજ કૉલેજ ક્લાસ જિમ જીમ બગીચા પાર્ક મંદિર મંદિરે દેરાસર બજાર દુકાન
    દુકાને બેંક બેન્ક હોસ્પિટલ દવાખાના દવાખાને લાઇબ્રેરી લગ્ન પાર્ટી સ્ટેશન ટ્રેન બસ સોસાયટી ગામ ઘર ઘરે મકાન માળ
    માળે કંપની ટીમ ક્લબ યોગ યોગા ગરબા ગેટ કાઉન્ટર કેન્ટીન હોટલ હોટેલ મોલ મેટ્રો સ્ટોપ સ્ટેન્ડ મેદાન કોલોની ફ્લેટ
    લિફ્ટ શહેર પોળ શેરી હવેલી સત્સંગ મીટિંગ ટ્યુશન ફેક્ટરી કારખાના પાર્લર ક્રિકેટ માર્કેટ બગીચો બગીચે સ્કૂલે બજારે સગાઈ
    ભજન મેળા પડોશ`,
  /** Serves as a name: "Mum". */
  address: `mum mom mummy mommy mam mama ma dad daddy papa pa grandma grandpa granny grandad
    granddad gran nan nana nanna nani dadi dada amma appa baa maa माँ मम्मी पापा पिताजी माताजी बाबूजी
    दादी दादा नानी नाना दादाजी दादीजी नानाजी नानीजी अम्मा अम्मी अब्बू बुआ मौसी दीदी भैया भाभी चाचाजी
    मामाजी ताऊजी जीजाजी બા મમ્મી પપ્પા બાપુજી દાદા દાદી દાદાજી દાદીમા નાનાજી નાનીમા મોટાભાઈ મોટીબેન
    ફોઈ માસી ભાભી દીદી`,
  /** Its full stop ends no sentence. */
  abbreviation: `mr mrs ms mx dr prof rev st smt डॉ डा प्रो ડૉ ડો પ્રો`,
  /** Any other word that is no name. */
  ordinary: `you new old young older elder best good close nice lovely friendly funny former family
    childhood local same some every today yesterday year day morning night living played married
    book shall can't couldn't thinks thought believe reckon suppose means type thing things stuff
    other another each much most too probably definitely why how these those nobody anyone yet again
    twice later early late afternoon evening weekend tonight monday tuesday wednesday thursday
    friday saturday sunday four five six seven eight nine ten twenty thirty forty fifty sixty
    seventy second third number main real dear great cool sweet shy chatty grumpy polite rude
    elderly middle-aged senior junior retired aged age years days times time past future usual
    favourite favorite coming run teach play sit stand standing keep helped help served recognise
    recognize spot notice noticed found find made make take itself myself etc coffee tea breakfast
    delivery security maths math science music walk online karta karte karti ek rahe naya nayi
    purana hilarious serious bubbly cheery jolly lively witty clever busy happy smiley next first
    fourth latest whole lot plenty something anything nothing everything whatever back away along
    no-one them you'll you're whom guard staff member host guest bride groom leader lead regular
    newcomer starter chair finally lastly afterwards meanwhile otherwise overall easy hard
    impossible worth least ages kal aaj phir pachi aaje bija head pata yaad khabar sa si koi kuch
    sab abhi subah shaam raat naye purane navo navi nava hua hui gaya gayi raha rahi either law
    himself herself themselves khud pote करता करते करती आता आते आती खेलते नया नए नई पुराना पुराने
    पुरानी अच्छे अच्छी पक्का पक्की खास चचेरा चचेरे चचेरी ममेरा ऊपर नीचे सामने बगल सुबह शाम कल आज
    पिछले साल सबसे ना कोई कुछ सब कौन कहाँ कैसे कब क्यों कि अभी वहाँ वहीं यहीं इस उस इन उन चार दूसरा
    दूसरे दूसरी तीसरी अपना अपने अपनी सगा सगे सगी मौसेरा बूढ़े बूढ़ा बूढ़ी जवान प्यारा प्यारी हो होता
    होती होते गया गई गए आया आई लिया ली दिया दी लगता लगती लगते दिखता दिखती दिखते बैठता बैठती बैठते
    खेलता खेलती जाता जाती जाते लाता देता रहा रही रहे कर करके लेकर देखा सब्ज़ी दूध चाय किराने किराना
    अखबार दवा खाना गाड़ी टैक्सी ऑटो रिक्शा दिन रात उम्र नंबर तरफ़ पीछे आगे अंदर बाहर एक बाद आखिर ऐसा
    ऐसे ऐसी वैसा किसी जिस जिसे जब तब जहाँ इधर उधर दोपहर परसों पहला पहली आखिरी हुआ हुई हुए सा सी सही
    पूरा पूरे असली सारे पता याद मालूम કરે આવે રમે નવો નવી નવા જૂનો જૂની જૂના ખાસ સારા પાકો પિતરાઈ
    બાળપણ નાનપણ ઉપર નીચે સામે બાજુ સવારે સાંજે કાલે આજે ગયા વર્ષે સૌથી કોઈ કંઈ બધા કોણ ક્યાં કેમ
    અહીં ચાર બીજા બીજો બીજી ત્રીજા પોતાના સગો સગી ઘરડા ઘરડી યુવાન થાય ગયો ગઈ આવ્યા આવ્યો આવી લીધી
    લીધું લઈને દીધી નાખી નાખ્યા લાગે દેખાય બેસે જાય લાવે આપે જોયા શાક દૂધ ચા કરિયાણા દવા ગાડી રિક્ષા
    દિવસ ઉંમર નંબર પાછળ આગળ અંદર બહાર એક તેમજ ત્યારે કારણ એવું એવા એવો એવી આવું બધું બધી કોઈક કંઈક
    હજી હજુ ફરી ગઈકાલે બપોરે રાત્રે છેલ્લે છેલ્લા બાજુમાં સામેના નવાં ત્યાંના સાચું ખબર યાદ खुद
    स्वयं પોતે જાતે`,
};

const g = GRAMMAR;

/** Roles that several lists share. */
export const GROUPS = {
  /** Can open a clause, before its verb. */
  beforeVerb: `${g.and} ${g.but} ${g.filler} ${g.now} ${g.formerly} ${g.subject} ${g.speaker} ${g.who}
    ${g.adverb} ${g.denies} ${g.is}`,
  /** Only leads up to a name. */
  beforeName: `${g.and} ${g.filler} ${g.pointer} ${g.subject} ${g.their} ${g.who} ${g.is} ${g.naming}`,
  /** Can follow a name that stands by itself. */
  afterName: `${g.is} ${g.closing} ${g.wears} ${g.verb} ${g.knows} ${g.handles} ${g.who} ${g.subject}
    ${g.speaker} ${g.their} ${g.my} ${g.article} ${g.met} ${g.marks} ${g.adverb} ${g.denies}
    ${g.now} ${g.formerly} from`,
  /** Needs the next word, so that no clause begins after it. */
  governs: `${g.link} ${g.of} ${g.within} ${g.marks} ${g.alongside} ${g.or} ${g.article}
    ${g.my} ${g.their} ${g.verb} ${g.handles} ${g.removes} ${g.wears} ${g.denies}
    ${g.talks} ${g.reports}`,
  /** Any verb that comes before its object. */
  acts: `${g.is} ${g.wears} ${g.verb} ${g.knows} ${g.met} ${g.talks}`,
};

/** A text with one of these words is Hindi or Gujarati in Latin letters. */
export const ROMANISED_SIGNS = `hai hain che chhe tha thi hato hati aur ane nahi nahin nathi mein naam ka ki
  ke ne nu wala wali wale malya baal vaal dadhi daadhi chashma`;

/** What these words stand for in such a text. Elsewhere they are English words or names. */
export const ROMANISED_HOMOGRAPHS = new Map(
  `me:में par:पर ma:માં maa:માં na:ના no:નો the:थे have:હવે pan:પણ hi:ही bas:बस to:तो are:अरे e:એ te:તે
  mara:મારા mari:મારી mila:मिला mili:मिली mile:मिले mali:મળી lal:लाल kali:काली nila:नीला hari:हरी hare:हरे
  pila:पीला lili:લીલી bal:बाल much:મૂછ`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
