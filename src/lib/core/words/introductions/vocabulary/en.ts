import type { SentenceVocabulary } from './roles';

export const ENGLISH: Partial<SentenceVocabulary> = {
  opener: `thats heres theres its this that that's here here's it it's meet add please ok okay so um uh er erm hi hello
    well actually basically right oh yeah yes yep hmm ah alright anyway apparently sorry
    look note remember save let's hey there's umm uhh`,
  naming: "name name's named called names calls",
  unsure: 'forgot forget forgotten unknown caught catch idea sure dunno',
  introduces: 'introduced introduces',
  abbreviation: 'mr mrs ms mx dr prof rev st smt',
  address: `mum mom mummy mommy mam mama ma dad daddy papa pa grandma grandpa granny grandad
    granddad gran nan nana nanna nani dadi dada amma appa baa maa`,
  alsoName: `will bob rose may amber ginger olive hazel ruby violet scarlet sandy young long brown
    green white black grey gray cook baker guy buzz mac dean cane`,
  relation: `neighbour neighbor friend mate pal buddy colleague coworker co-worker workmate boss
    manager supervisor assistant secretary intern client customer partner husband wife
    boyfriend girlfriend fiance fiancé fiancée ex mum mom mother dad father parent son
    daughter child kid baby brother sister sibling twin cousin nephew niece aunt aunty
    auntie uncle grandma grandpa granny grandmother grandfather grandson granddaughter
    stepson stepdaughter stepmother stepfather brother-in-law sister-in-law mother-in-law
    father-in-law son-in-law daughter-in-law law godson godmother flatmate roommate
    housemate classmate teammate landlord landlady tenant teacher tutor professor lecturer
    student mentor coach trainer instructor doctor gp dentist nurse therapist physio
    pharmacist optician vet carer nanny babysitter cleaner cook driver gardener plumber
    electrician mechanic builder postman barber hairdresser stylist barista receptionist
    librarian accountant lawyer engineer designer developer shopkeeper owner guard priest
    vicar pastor captain leader lead director chef waiter tailor walker guy man woman lady
    boy girl person bloke chap fella fellow gent gentleman lad lass folks stranger teenager
    toddler couple grandchild stepdad stepmum stepbrother stepsister godfather goddaughter
    spouse missus hubby bro sis bestie acquaintance newcomer contact employee staff worker
    trainee apprentice head-teacher headteacher headmaster principal dean caretaker janitor
    porter doorman watchman maid housekeeper waitress bartender barman barmaid cashier
    grocer butcher baker florist milkman postwoman postie courier vendor seller salesman
    agent officer policeman clerk banker solicitor architect carpenter painter decorator
    handyman surgeon consultant specialist midwife paediatrician pediatrician
    physiotherapist counsellor dietician chemist childminder volunteer organiser organizer
    singer drummer guitarist pianist conductor actor artist writer editor journalist
    photographer scientist analyst programmer ceo founder chairman treasurer rep lifeguard
    goalkeeper referee bride groom bridesmaid host guest regular member resident patient
    pupil farmer pilot children`,
  pet: `dog cat puppy kitten pup parrot rabbit horse pony hamster labrador spaniel terrier
    poodle beagle collie greyhound retriever pet car boat band company`,
  place: `work office school college university uni class gym park library church temple mosque
    club choir clinic hospital surgery pharmacy bank shop store salon factory market cafe
    café pub restaurant wedding party conference station team department accounts building
    flat house home street floor door upstairs downstairs yoga football cricket tennis gate
    desk reception counter corner lane road avenue block estate village town city society
    colony campus canteen cafeteria kitchen lab studio site warehouse supermarket bakery bar
    hotel court pool pitch ground field beach garden allotment allotments playground nursery
    daycare creche gurdwara gurudwara synagogue chapel centre center hall stop bus train
    tram metro airport course group meeting workshop reunion funeral marketing finance sales
    hr payroll legal admin engineering pilates zumba swimming badminton golf rugby chess
    quiz spin dance lift post shops`,
  clothes: `clothes jacket coat parka raincoat anorak blazer suit shirt t-shirt tshirt tee top
    blouse jumper sweater sweatshirt cardigan hoodie fleece vest waistcoat dress skirt jeans
    trousers pants shorts leggings dungarees overalls tracksuit uniform scrubs apron scarf
    shawl tie hat cap beanie beret turban hijab headscarf boots shoes trainers sneakers
    sandals heels backpack earrings necklace bangles sari saree kurta kurti salwar kameez
    dupatta dhoti clothing outfit overcoat trenchcoat windbreaker gilet poncho cloak cape
    mac puffer jersey pullover polo turtleneck tunic gown frock robe kaftan abaya burqa
    niqab kimono lungi mundu veshti sherwani lehenga churidar pyjamas pajamas chinos joggers
    cords corduroys tights socks sportswear lycra hi-vis tweeds bow-tie bowtie braces
    suspenders belt gloves mittens muffler stole bandana bandanna headband hairband helmet
    fedora trilby visor kippah skullcap patka wellies wellingtons loafers brogues slippers
    flip-flops chappals crocs clogs stilettos converse bag handbag rucksack satchel
    briefcase tote umbrella lanyard badge watch wristwatch headphones earphones jewellery
    jewelry earring hoops studs stud ring piercing chain pendant locket bracelet bangle
    anklet brooch beads pearls kada mangalsutra bindi tilak tika sindoor lipstick makeup
    make-up eyeliner nails perfume aid mask dresses`,
  hair: `hair haired haircut hairstyle bald balding ponytail bun braid plait dreadlocks dreads
    locs cornrows afro curls fringe bangs bob blond blonde brunette buzzcut shaved redhead
    buzz buzzed crew-cut crewcut mohawk mullet quiff pixie perm pigtails topknot parting
    highlights streak wig toupee hairline receding combover comb-over undercut fade updo
    locks mane twists red-headed shaven greying graying hennaed`,
  glasses: `glasses spectacles specs eyeglasses sunglasses frames bifocals lenses shades goggles
    monocle aviators varifocals readers bespectacled eyepatch`,
  voice: `voice voiced accent laugh lisp stammer stutter drawl soft-spoken laughs laughter giggle
    cackle chuckle mumble whisper twang brogue baritone speaks talks speech cough whistles
    hums`,
  build: `tall taller tallest tallish shortish lanky stocky slim slender skinny petite plump
    chubby stout burly muscular athletic wiry curvy portly overweight fat lean tubby hefty
    beefy gangly willowy scrawny heavyset heavy-set thickset well-built big-built
    broad-shouldered frail sturdy towering pregnant built build height figure physique frame
    belly paunch tummy potbelly pot-belly complexion complexioned skinned tan tanned
    wheatish dusky freckled freckle dimple mole scar birthmark tattoo tattooed wrinkles wart
    acne squint cleft unibrow monobrow vitiligo gap gap-toothed smile grin left-handed`,
  beard: `beard bearded moustache mustache moustached moustachioed tache goatee stubble sideburns
    whiskers clean-shaven cleanshaven unshaven handlebar`,
  walk: `limp limping walks gait stride shuffles waddle stoop stooped hunched hunch slouch
    slouches swagger posture stick cane crutch crutches wheelchair zimmer rollator`,
  body: `eye eyed eyebrow brows lashes nose ear lip mouth teeth tooth chin jaw cheek cheekbones
    forehead face faced neck skin shoulder arm forearm hand wrist finger leg foot feet`,
  size: `short big small thin large tiny little heavy broad huge fair dark pale slight medium
    average`,
  colour: `black white grey gray red blue green yellow orange pink purple brown navy beige maroon
    gold golden silver blond blonde ginger auburn khaki cream teal lilac lavender violet
    turquoise olive mustard burgundy crimson scarlet saffron magenta peach coral amber hazel
    sandy chestnut platinum mousy salt-and-pepper neon fluorescent salt pepper`,
  quality: `long short big small little large thick thin dark light bright pale curly straight wavy
    spiky frizzy messy neat bushy cropped head dyed flat round square oval rimless rimmed
    wire metal tortoiseshell reading deep high low soft loud quiet husky raspy gravelly
    hoarse squeaky gentle warm strong slight fast slow pitched high-pitched leather denim
    wool woolly cotton silk striped stripy checked floral plain smart baggy colourful
    colorful baseball shoulder length shoulder-length very really quite irish scottish welsh
    british english american australian indian french german spanish italian northern
    southern wide narrow chunky massive enormous tight loose neatly trimmed pointed pointy
    crooked hooked broken missing front left upper lower patchy scruffy wispy thinning
    slicked sleek shiny coiled tidy wild fluffy waist-length tweed linen velvet corduroy fur
    knitted quilted waxed tartan plaid check checkered chequered spotted polka dot printed
    embroidered patterned hawaiian formal casual fancy sleeveless hooded running hiking
    cycling sports bucket bobble cowboy bow hearing walking rectangular horn-rimmed
    half-moon tinted cat-eye framed rim rims steel nasal booming shrill breathy posh throaty
    croaky rough smooth calm cheerful infectious lilting musical distinctive noticeable bit
    slightly rather super pretty fairly extremely softly loudly slowly quietly quickly
    briskly brisk bouncy stiff upright scouse geordie cockney yorkshire brummie glaswegian
    canadian polish russian nigerian jamaican caribbean punjabi tamil bengali gujarati
    malayali south north gelled oiled rosy crew`,
  manner: 'walks speaks talks laughs limps shuffles',
  caveat: 'sometimes rarely',
  wears: `wears wear wearing dressed has have got with in always usually often also having
    sporting uses using carries carrying keeps still normally mostly generally nowadays now
    wore`,
  dresses: 'wears wear wearing wore dressed',
  joins: 'in with tied worn',
  denies: `isnt hasnt didnt no not never doesn't don't doesnt dont isn't hasn't didn't won't without used stopped
    quit off lost ditched rid formerly previously nor neither removed gave`,
  deniesAfter: 'gone off anymore',
  filler: `longer to any more ever even been seen him up of those these that be being does had`,
  was: 'had wore was',
  formerly: 'earlier once before previously ago',
  now: 'now nowadays anymore since currently',
  unlike: 'unlike than whereas instead like',
  self: 'himself herself themselves hers',
  relative: "who who's whose",
  male: "hes he he's his him himself",
  female: "shes she she's her hers herself",
  met: 'met',
  withMet: 'first him her them each other where whom',
  plainAt: 'at in',
  at: 'at in on during through via while when',
  link: `from of to for with by near about across behind opposite next as like into over without
    after before beside under around down up out`,
  subject: `hes shes im ive theyre i we he she they who he's she's they're who's i've we've i'm we're it's he'll she'll
    he'd she'd`,
  speaker: 'i we me us',
  knows: 'know',
  my: 'my our your',
  their: 'his her their whose',
  is: 'is are',
  and: 'and',
  but: 'but though although however',
  or: 'or nor',
  article: 'a an the',
  trades: 'sells makes repairs fixes cuts designs mends knits sews cleans',
  removes: 'shaved chopped',
  ordinary: `was were be been am had does do did can or if because me us you mine ours one two three
    new old young older younger elder best good close nice lovely friendly kind funny former
    family childhood next-door local same some someone somebody there just still now last
    every today yesterday year week month day morning night ago together works worked
    working lives lived living runs ran teaches taught plays played sits sat sells drives
    owns helps knows know knew likes loves goes went comes came sings studies studied
    manages looks makes brings takes cuts cleans repairs fixes delivers moved married see
    saw remember book will would could should may might must shall can't cannot couldn't
    think thinks thought guess believe reckon suppose said says say tell told mean means
    sort kinda type thing things stuff only all both other another each any much many more
    most too maybe perhaps probably definitely honestly then what which why how these those
    everyone everybody nobody anyone people yet again ever even twice soon later early late
    afternoon evening weekend tonight tomorrow monday tuesday wednesday thursday friday
    saturday sunday four five six seven eight nine ten twenty thirty forty fifty sixty
    seventy second third number main real dear great cool sweet shy chatty grumpy polite
    rude elderly middle-aged senior junior retired aged age years days times time past
    future usual favourite favorite get gets getting go going come coming live run teach
    play sit stand stands standing keep want wants need needs mix confuse mistake ask asked
    spoke speak talk talked chat chatted bumped joined started helped help serves served
    coaches trains babysits looked seems seemed recognise recognize spot notice noticed
    found find made make take took put turned turns became call its itself myself yaar etc
    coffee tea lunch dinner breakfast delivery security maths math science music cut walk
    online`,
};

export const ENGLISH_POSSESSIVE = "'s";

/** An unlisted word that ends so is more likely a verb or a description than a surname. */
export const ENGLISH_WORD_ENDINGS = 's ed ing ly ish ful';
