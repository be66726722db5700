import type { SentenceVocabulary } from './roles';

export const ENGLISH: SentenceVocabulary = {
  opener: `this that that's here here's it it's meet add please ok okay so um uh er erm hi hello well`,
  naming: "name name's named called",
  title: `mr mrs ms miss mx dr doctor prof professor sir dame rev reverend father sister coach nurse
    captain pastor rabbi imam aunt aunty auntie uncle grandma grandpa granny nana`,
  respect: 'aunty auntie uncle sir madam jr sr',
  relation: `neighbour neighbor friend mate pal buddy colleague coworker co-worker workmate boss
    manager supervisor assistant secretary intern client customer partner husband wife boyfriend
    girlfriend fiance fiancé fiancée ex mum mom mother dad father parent son daughter child kid baby
    brother sister sibling twin cousin nephew niece aunt aunty auntie uncle grandma grandpa granny
    grandmother grandfather grandson granddaughter stepson stepdaughter stepmother stepfather
    brother-in-law sister-in-law mother-in-law father-in-law son-in-law daughter-in-law law godson
    godmother flatmate roommate housemate classmate teammate landlord landlady tenant teacher tutor
    professor lecturer student mentor coach trainer instructor doctor gp dentist nurse therapist
    physio pharmacist optician vet carer nanny babysitter cleaner cook driver gardener plumber
    electrician mechanic builder postman barber hairdresser stylist barista receptionist librarian
    accountant lawyer engineer designer developer shopkeeper owner guard priest vicar pastor captain
    leader lead director chef waiter tailor walker guy man woman lady boy girl person`,
  place: `work office school college university uni class gym park library church temple mosque club
    choir clinic hospital surgery pharmacy bank shop store salon factory market cafe café pub
    restaurant wedding party conference station team department accounts building flat house home
    street floor door upstairs downstairs yoga football cricket tennis`,
  clothes: `clothes jacket coat parka raincoat anorak blazer suit shirt t-shirt tshirt tee top blouse
    jumper sweater sweatshirt cardigan hoodie fleece vest waistcoat dress skirt jeans trousers pants
    shorts leggings dungarees overalls tracksuit uniform scrubs apron scarf shawl tie hat cap beanie
    beret turban hijab headscarf boots shoes trainers sneakers sandals heels backpack earrings
    necklace bangles sari saree kurta kurti salwar kameez dupatta dhoti`,
  hair: `hair haired haircut hairstyle beard bearded moustache mustache goatee stubble sideburns bald
    balding ponytail bun braid plait dreadlocks dreads locs cornrows afro curls fringe bangs bob
    blond blonde brunette buzzcut shaved redhead clean-shaven`,
  glasses: 'glasses spectacles specs eyeglasses sunglasses frames bifocals lenses',
  voice: `voice voiced accent laugh lisp stammer stutter drawl soft-spoken softly loudly slowly
    quietly quickly`,
  colour: `black white grey gray red blue green yellow orange pink purple brown navy beige maroon gold
    golden silver blond blonde ginger auburn khaki cream teal`,
  quality: `long short big small little large thick thin dark light bright pale curly straight wavy
    spiky frizzy messy neat bushy cropped head dyed flat round square oval rimless rimmed wire metal
    tortoiseshell reading deep high low soft loud quiet husky raspy gravelly hoarse squeaky gentle
    warm strong slight fast slow pitched high-pitched leather denim wool woolly cotton silk striped
    stripy checked floral plain smart baggy colourful colorful baseball shoulder length
    shoulder-length very really quite irish scottish welsh british english american australian
    indian french german spanish italian northern southern speaks talks`,
  caveat: `no not never doesn't don't without sometimes rarely used`,
  wears: 'wears wear wearing dressed has have got with in always usually often also',
  worn: '',
  met: 'met',
  withMet: 'first him her them each other where whom',
  at: 'at in on during through via while when',
  within: '',
  owns: '',
  link: 'from of to for with by near about across behind opposite next as like into over',
  subject: `i we he she they who he's she's they're who's i've we've i'm we're`,
  my: 'my our your',
  their: 'his her their whose',
  is: 'is are',
  and: 'and but',
  article: 'a an the',
  ordinary: `was were be been am had does do did can or if because me us you mine ours one two three
    new old young older younger elder best good close nice lovely friendly kind funny tall former
    family childhood next-door local same some someone somebody there just still now last every
    today yesterday year week month day morning night ago together works worked working lives lived
    living runs ran teaches taught plays played sits sat sells drives owns helps knows know knew
    likes loves walks goes went comes came sings studies studied manages looks makes brings takes
    cuts cleans repairs fixes delivers moved married see saw remember dog cat book`,
};
