import { COLOUR_WORDS, wordsForColours } from '../../vocabulary/colours';

/**
 * The words for how somebody looks and sounds, in the three languages and in Latin letters. A cue's
 * own list holds the words that are one by themselves: "parka", "bald", "limps".
 */
export const LOOKS = {
  clothes: `clothes jacket coat parka raincoat anorak blazer suit shirt t-shirt tshirt tee top
    blouse jumper sweater sweatshirt cardigan hoodie fleece vest waistcoat dress skirt jeans
    trousers pants shorts leggings dungarees overalls tracksuit uniform scrubs apron scarf shawl
    tie hat cap beanie beret turban hijab headscarf boots shoes trainers sneakers sandals heels
    backpack earrings necklace bangles sari saree kurta kurti salwar kameez dupatta dhoti clothing
    outfit overcoat trenchcoat windbreaker gilet poncho cloak cape puffer jersey pullover polo
    turtleneck tunic gown frock robe kaftan abaya burqa niqab kimono lungi mundu veshti sherwani
    lehenga churidar pyjamas pajamas chinos joggers cords corduroys tights socks sportswear lycra
    hi-vis tweeds bow-tie bowtie braces suspenders belt gloves mittens muffler stole bandana
    bandanna headband hairband helmet fedora trilby visor kippah skullcap patka wellies
    wellingtons loafers brogues slippers flip-flops chappals crocs clogs stilettos converse bag
    handbag rucksack satchel briefcase tote umbrella lanyard badge watch wristwatch headphones
    earphones jewellery jewelry earring hoops studs stud ring piercing chain pendant locket
    bracelet bangle anklet brooch beads pearls kada mangalsutra bindi tilak tika sindoor lipstick
    makeup make-up eyeliner nails perfume aid mask dresses kapde kapda topi pagdi sadi jhabbho
    saadi sadlo pagri paghdi jabbho gamcha chunni odhni chudiyan choodiyan bangdi chandlo jhumke
    jhumka bali baali nath ghadi joote chappal espadrilles moccasins mules pumps plimsolls cravat
    neckerchief snood balaclava stetson panama bonnet veil habit cassock smock pinafore jumpsuit
    sarong kilt bomber trackies camisole cardi jeggings slacks cufflinks choker crucifix rosary
    amulet nosering nosepin mascara eyeshadow varnish scrunchie earbuds hi-viz pagadi kurtis
    shawls topee vardi kangan anguthi angoothi tikka chandla butti kadu collar headwrap polka-dot
    कपड़े कुर्ता कुर्ते कुर्ती साड़ी सलवार सूट कमीज़ दुपट्टा पायजामा पजामा धोती लुंगी टोपी पगड़ी शॉल स्वेटर जैकेट कोट
    शर्ट टीशर्ट टी-शर्ट जींस जीन्स पैंट ड्रेस फ्रॉक वर्दी यूनिफॉर्म जूते चप्पल मफलर स्कार्फ हिजाब बिंदी हुडी कैप साड़ियाँ
    लहंगा चुन्नी ओढ़नी घूँघट बुर्का शेरवानी बंडी सदरी बनियान गमछा अंगोछा साफा पटका ब्लेज़र टाई स्कर्ट टॉप लेगिंग
    ट्रैकसूट कार्डिगन जूता जूती सैंडल बूट हील हेलमेट हैट दस्ताने बैग थैला झोला पर्स बस्ता छाता घड़ी बाली बालियाँ झुमका
    झुमके कुंडल नथ नथनी लौंग चूड़ी चूड़ियाँ कड़ा कंगन अंगूठी अंगूठियाँ चेन हार मंगलसूत्र ताबीज़ रुद्राक्ष तिलक टीका सिंदूर
    लिपस्टिक गजरा मास्क जनेऊ बिछिया माला चंदन जर्सी पतलून अचकन लॉकेट ब्रेसलेट કપડાં કપડા સાડી કુર્તો કુર્તા કુર્તી
    ઝભ્ભો ઝભ્ભા લેંઘો ધોતી ધોતિયું ખમીસ સલવાર દુપટ્ટો ઓઢણી ચણિયાચોળી ટોપી પાઘડી શાલ સ્વેટર જેકેટ જાકીટ કોટ
    કોટી શર્ટ ટીશર્ટ ટી-શર્ટ જીન્સ પેન્ટ ડ્રેસ સૂટ ફ્રોક યુનિફોર્મ બૂટ ચંપલ મફલર સ્કાર્ફ ચાંદલો સાડલો સેલું બાંધણી પટોળું
    ચણિયો ચોળી ચૂંદડી બુરખો હિજાબ શેરવાની બંડી ગંજી કેડિયું પહેરણ પાયજામો લુંગી સાફો ખેસ ગમછો બ્લેઝર ટાઈ સ્કર્ટ ટોપ
    સફારી ટ્રેકસૂટ હૂડી કેપ હેટ હેલ્મેટ જોડા મોજડી સેન્ડલ શૂઝ બેગ થેલો થેલી પર્સ છત્રી ઘડિયાળ બુટ્ટી બુટ્ટીઓ કડી ઝુમ્મર
    નથ નથણી ચૂંક ચૂની બંગડી બંગડીઓ કડું વીંટી વીંટીઓ ચેન ચેઇન કંઠી હાર મંગળસૂત્ર ઝાંઝર રુદ્રાક્ષ તિલક ટીલું ચાંલ્લો ચાંદલા
    બિંદી સિંદૂર લિપસ્ટિક ગજરો વેણી માસ્ક માળા લોકેટ બ્રેસલેટ ફેંટો જર્સી બુશર્ટ ઝુમખા`,
  hair: `hair haired haircut hairstyle bald balding ponytail bun braid plait dreadlocks dreads
    locs cornrows afro curls fringe bangs bob blond blonde brunette buzzcut shaved redhead buzz
    buzzed crew-cut crewcut mohawk mullet quiff pixie perm pigtails topknot parting highlights
    streak wig toupee hairline receding combover comb-over undercut fade updo locks mane twists
    red-headed shaven greying graying hennaed baal vaal choti ganja ganje taal takla juda jooda
    chotlo ambodo chotli crop ringlets beehive chignon pompadour plaited braided dreadlocked curly
    wavy frizzy ponytailed skinhead baalon ganji ghunghrale vankadiya बाल बालों चोटी जूड़ा गंजा गंजे हेयर
    पोनीटेल चोटियाँ चुटिया जूड़े गंजी गंजापन टकला टकले जटा जटाएँ विग हेयरकट बॉबकट बॉयकट घुंघराले घुँघराले વાળ ચોટલો
    ચોટલી અંબોડો ટાલ હેર પોનીટેલ ચોટલા અંબોડા ટાલિયા ટાલિયો ટકો જટા વિગ હેરકટ બોબકટ બોયકટ પોની વાંકડિયા`,
  glasses: `glasses spectacles specs eyeglasses sunglasses frames bifocals lenses shades goggles
    monocle aviators varifocals readers bespectacled eyepatch chashma chasma chashme chashmaa
    chasme ainak spects chashmish chashmo चश्मा चश्मे ऐनक ग्लासेस फ्रेम चश्मिश गॉगल्स स्पेक्स ચશ્મા ચશ્માં ગોગલ્સ
    ફ્રેમ ચશ્માંવાળા ડાબલા સ્પેક્સ`,
  voice: `voice voiced accent laugh lisp stammer stutter drawl soft-spoken laughs laughter giggle
    cackle chuckle mumble whisper twang brogue baritone speaks talks speech cough whistles hums
    awaaz awaz aawaz avaj avaaj aawaaz awaaj aavaj hansi bolta bolti bolte bole sounds shouts
    mutters stammers stutters lisps giggles mumbles whispers snorts wheezes talker softly-spoken
    well-spoken haklata haklati boli lehja आवाज़ लहजा लहजे हँसी वॉइस बोलते बोलती बोलता बोली हँसते हँसती
    हँसता हकलाता हकलाते हकलाती तुतलाता तुतलाते तुतलाती ठहाका ठहाके एक्सेंट हकलाकर तोतला स्वर અવાજ અવાજે લહેકો
    હાસ્ય બોલે બોલી હસે હસવાનું તોતડાય તોતડું અચકાય ખડખડાટ તોતડો તોતડી બોલવાનું બોલતા`,
  build: `tall taller tallest tallish shortish lanky stocky slim slender skinny petite plump
    chubby stout burly muscular athletic wiry curvy portly overweight fat lean tubby hefty beefy
    gangly willowy scrawny heavyset heavy-set thickset well-built big-built broad-shouldered frail
    sturdy towering pregnant built build height figure physique frame belly paunch tummy potbelly
    pot-belly complexion complexioned skinned tan tanned wheatish dusky freckled freckle dimple
    mole scar birthmark tattoo tattooed wrinkles wart acne squint cleft unibrow monobrow vitiligo
    gap gap-toothed smile grin left-handed dubla duble dubli gora gore gori goro saanwla sanwla
    saanvla sanwli naata tagda tond til tal nishan nishaan kad brawny strapping rotund plus-size
    gaunt bony stubby squat diminutive underweight obese muscles muscly ft tattoos freckly
    pockmarks pimples rosacea albino prosthetic amputee wrinkled dentures overbite sanwle savla
    thigna massa khanjan batko dublo कद काठी कद-काठी हाइट शरीर बदन तोंद दुबला दुबले दुबली दुबला-पतला
    दुबले-पतले दुबली-पतली नाटा नाटे नाटी ठिगना ठिगने तगड़ा तगड़े तगड़ी हट्टा-कट्टा हट्टे-कट्टे गठीला गोल-मटोल गोरा
    गोरे गोरी साँवला साँवले साँवली गेहुआँ रंगत तिल मस्सा निशान दाग टैटू गोदना डिंपल गड्ढे गड्ढा झाइयाँ झुर्रियाँ स्लिम
    फुट फ़ीट मुँहासे चेचक બાંધો બાંધા હાઇટ ઊંચાઈ શરીર શરીરે કદ ફાંદ દુબળા દુબળો દુબળી દૂબળા દૂબળો દૂબળી ઠીંગણા ઠીંગણો
    ઠીંગણી બટકા બટકો બટકી તગડો ભરાવદાર ગોળમટોળ એકવડિયો ગોરો ગોરી ગોરા શ્યામ ઘઉંવર્ણો ઘઉંવર્ણી ઘઉંવર્ણા વાન
    તલ મસો નિશાન ડાઘ લાખું ટેટૂ ટેટુ છૂંદણું છૂંદણાં ખંજન ખાડા કરચલી સ્લિમ ફૂટ ખીલ`,
  beard: `beard bearded moustache mustache moustached moustachioed tache goatee stubble sideburns
    whiskers clean-shaven cleanshaven unshaven handlebar daadhi dadhi daadi darhi mooch moochh
    moochein muchh moonch munch tash mustachioed stubbly beardy mutton-chops muchhe moochhein
    moonchh mooche muchho daadhee shave दाढ़ी मूँछ मूँछें मूँछों मूछ मूछें दाढ़ी-मूँछ शेव क्लीनशेव कलमें દાઢી મૂછ મૂછો મુછ
    દાઢી-મૂછ શેવ ક્લીનશેવ થોભિયા`,
  walk: `limp limping walks gait stride shuffles waddle stoop stooped hunched hunch slouch
    slouches swagger posture stick cane crutch crutches wheelchair zimmer rollator chaal chalta
    chalti chalte chale langda langdata langdate chhadi lathi lakdi limps hobbles waddles strides
    bounces stoops struts scooter pigeon-toed bow-legged langdakar langdati langday चाल चलता चलते
    चलती लंगड़ाता लंगड़ाते लंगड़ाती लंगड़ाकर लँगड़ा छड़ी लाठी बैसाखी व्हीलचेयर वॉकर झुककर ચાલ ચાલે લંગડાય લંગડાતા
    લંગડાતો લંગડાતી લંગડાઈને ખોડંગાતા લાકડી ઘોડી વ્હીલચેર વૉકર વોકર`,
  body: `eye eyed eyebrow brows lashes nose ear lip mouth teeth tooth chin jaw cheek cheekbones
    forehead face faced neck skin shoulder arm forearm hand wrist finger leg foot feet aankh
    aankhein aankho naak kaan daant gaal maathe mathe kapale chehra chehre gale haath hath nostril
    elbow knuckle thumb ankle calf chest cheeked nosed toothed necked kalai gardan galama kapal
    aankhon आँख आँखें आँखों भौंह भौहें नाक कान कानों होंठ दाँत ठुड्डी ठोड़ी गाल गालों माथा माथे चेहरा चेहरे गला गले
    गर्दन कंधे हाथ हाथों बाँह बाजू कलाई उंगली पैर पेट सिर कमर नथुने हथेली આંખ આંખો આંખે ભ્રમર નાક નાકે કાન કાને હોઠ
    દાંત હડપચી ગાલ ગાલે કપાળ કપાળે ચહેરો ચહેરા મોઢું ગળું ગળા ગળે ગરદન ખભા ખભે હાથ હાથે કાંડે આંગળી પગ પગે પેટ માથું
    માથા કાંડા આંગળીઓ`,
  colour: `${Object.values(COLOUR_WORDS).join(' ')}
    gold golden blond blonde ginger auburn lavender olive saffron peach coral amber
    hazel sandy chestnut platinum mousy salt-and-pepper neon fluorescent salt pepper
    safed laal kaala kaale kaali kale neela neeli hara peela peeli gulabi lilo kala
    kaalo kalo neele peele pili vadli bhura bhure dhola charcoal rust copper ivory
    emerald camel tan pastel mint aqua plum strawberry dholo dholi kesari sunehre सुनहरा
    सुनहरे सुनहरी केसरिया भगवा चाँदी सोने मेहंदी ભૂરો ભૂરી ભૂરું ભૂરા કેસરી સોનેરી ભગવો
    ચાંદી સોના મહેંદી રાતો ભૂખરા`,
  /** The colours that are seldom those of hair, so that an unlisted thing in one is clothing. */
  dye: wordsForColours('yellow', 'green', 'blue', 'navy', 'pink', 'purple', 'maroon', 'beige'),
  /** Describes a cue or, standing alone, a build: "short". */
  size: `short big small thin large tiny little heavy broad huge fair dark pale slight medium
    average lamba lambe lambi lambo mota mote moti chhota chota chhoti patla patle patli patlo
    jada jado jadi jaada uncho uncha unchi shorter smaller bigger thinner heavier massive enormous
    neecha nicho लंबा लंबे लंबी छोटा छोटे छोटी मोटा मोटे मोटी पतला पतले पतली भारी ऊँचा ऊँचे लम्बा लम्बे लम्बी
    લાંબો લાંબી લાંબા જાડો જાડી જાડા પાતળો પાતળી પાતળા ઊંચો ઊંચી ઊંચા ઉંચો ઉંચી ઉંચા નીચો નીચી નીચા ભારે`,
  /** Describes a cue, and is none by itself. */
  quality: `long short big small little large thick thin dark light bright pale curly straight
    wavy spiky frizzy messy neat bushy cropped dyed flat round square oval rimless rimmed wire
    metal tortoiseshell reading deep high low soft loud quiet husky raspy gravelly hoarse squeaky
    gentle warm strong slight fast slow pitched high-pitched leather denim wool woolly cotton silk
    striped stripy checked floral plain smart baggy colourful colorful baseball shoulder length
    shoulder-length irish scottish welsh british english american australian indian french german
    spanish italian northern southern wide narrow chunky massive enormous tight loose neatly
    trimmed pointed pointy crooked hooked broken missing upper lower patchy scruffy wispy thinning
    slicked sleek shiny coiled tidy wild fluffy waist-length tweed linen velvet corduroy fur
    knitted quilted waxed tartan plaid check checkered chequered spotted polka printed embroidered
    patterned hawaiian formal casual fancy sleeveless hooded running hiking cycling sports bucket
    bobble cowboy bow hearing walking rectangular horn-rimmed half-moon tinted cat-eye framed rim
    rims steel nasal booming shrill breathy posh throaty croaky rough smooth calm cheerful
    infectious lilting musical distinctive noticeable softly loudly slowly quietly quickly briskly
    brisk bouncy stiff upright scouse geordie cockney yorkshire brummie glaswegian canadian polish
    russian nigerian jamaican caribbean punjabi tamil bengali gujarati malayali south north gelled
    oiled rosy crew lambe lambi lamba chhote chote ghunghrale gol bhaari bhari mota moti chhoti
    chhota mote patli ghani ghane vankadiya tunka moto dheemi dhimo meethi tez rang chipped bent
    bulbous sharp sunken arched prominent bad fake false matching oversized vintage shabby tatty
    flowery sparkly pearl diamond suede satin nylon lace full half double two three several many
    lots loads african european asian chinese japanese korean greek dutch swedish turkish
    portuguese brazilian mexican kiwi aussie texan foreign bada badi bade nano लंबा लंबे लंबी लम्बे लम्बी
    छोटा छोटे छोटी बड़ा बड़े बड़ी मोटा मोटे मोटी पतला पतले पतली घुंघराले सीधे घने घनी खुले गोल चौकोर भारी धीमी
    धीरे मीठी तेज़ ऊँची गहरी गहरे हल्की हल्के नरम सूती रेशमी रंगीन रंग कर्ली घना घुँघराली चौड़ा चौड़े चौड़ी ऊँचा ऊँचे
    नुकीली टेढ़ी टेढ़े टूटा बाएँ दाएँ दाहिने बायाँ कटे बँधे बिखरे पके रेशम खादी ऊनी चमड़े चेक धारीदार फूलदार ढीला सुरीली
    कर्कश धीमे धीमा कड़क खनकती ज़ोर जल्दी क्लीन फ्रेंच हल्का शॉर्ट लॉन्ग दो तीन લાંબો લાંબી લાંબા ટૂંકા ટૂંકી નાનો
    નાની નાના મોટો મોટી મોટા મોટેથી જાડો જાડી જાડા પાતળો પાતળી પાતળા વાંકડિયા સીધા ખુલ્લા ગોળ ચોરસ ભારે
    ઘેરો ધીમો ધીમે ધીમા મીઠો તીણો ઊંચો આછો આછી ઝડપથી સુતરાઉ રેશમી પંજાબી રંગીન રંગ ઊંચી ઊંચા પહોળા પહોળો
    અણીદાર વાંકું વાંકા વાંકી તૂટેલો ડાબા જમણા ડાબો જમણો કાપેલા બાંધેલા ખાદી ઊની ચેક્સ ઘોઘરો ઘોઘરા કર્કશ ધીમું
    તીણા ઝીણો ઝીણી જોરથી ઉતાવળે ઘાટી ઘાટા ગાઢ ક્લીન ફ્રેન્ચ મોટું નાનું ટૂંકો કાઠિયાવાડી સુરતી શોર્ટ બે ત્રણ`,
};
