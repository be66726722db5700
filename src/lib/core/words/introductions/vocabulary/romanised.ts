import type { SentenceVocabulary } from './roles';

/**
 * Hindi and Gujarati in Latin letters. Spellings that are also English words ("me", "the", "main")
 * or common names ("Nila", "Hari") are left out.
 */
export const ROMANISED: Partial<SentenceVocabulary> = {
  opener: 'ye yeh aa arre are haan matlab yaani accha achha pela pelo peli etle toh vo',
  naming: 'naam',
  unsure: 'pata yaad khabar',
  introduces: 'milwaya milvaya karavi',
  alsoName: 'ben mara mari mila mili lal neela kali gori',
  relation: `padosi padosan padoshi dost mitra saheli bhai behen bahen didi beta beti dikro dikri
    pati patni kaka kaki mama mami masi mausi chacha chachi bhabhi bhaiya aadmi admi aurat
    ladka ladki biwi bete maa mummy papa dikra chhokro chhokri benpani bhaibandh sasu saas
    jija devar nanad`,
  pet: 'kutta kutte billi kutro kutra',
  place: `mandir daftar dukaan bazaar shaadi shadi lagna ghar dukan bazar gali mohalle lagan garba
    gaon gaam derasar`,
  clothes: `kapde kapda topi pagdi sadi jhabbho saadi sadlo pagri paghdi jabbho gamcha chunni odhni
    chudiyan choodiyan bangdi chandlo jhumke jhumka bali baali nath ghadi joote chappal`,
  hair: 'baal vaal choti bal ganja ganje taal takla juda jooda chotlo ambodo chotli',
  glasses: 'chashma chasma chashme chashmaa chasme ainak',
  voice: 'awaaz awaz aawaz avaj avaaj aawaaz awaaj aavaj hansi bolta bolti bolte bole',
  build: `dubla duble dubli gora gore gori goro saanwla sanwla saanvla sanwli naata tagda tond til
    tal nishan nishaan kad`,
  beard: 'daadhi dadhi daadi darhi mooch moochh moochein muchh much moonch munch',
  walk: 'chaal chalta chalti chalte chale langda langdata langdate chhadi lathi lakdi',
  body: `aankh aankhein aankho naak kaan daant gaal maathe mathe kapale chehra chehre gale haath
    hath`,
  size: `lamba lambe lambi lambo mota mote moti chhota chota chhoti patla patle patli patlo jada
    jado jadi jaada uncho uncha unchi`,
  colour: `safed laal lal kaala kaale kaali kale neela neeli hara peela peeli gulabi lilo kala
    kaalo kalo kali neele nila hari hare peele pila pili lili vadli bhura bhure dhola`,
  quality: `lambe lambi lamba chhote chote ghunghrale gol bhaari bhari mota moti bahut chhoti chhota
    mote patli ghani ghane vankadiya tunka moto dheemi dhimo meethi tez thoda thodi rang
    bahu`,
  manner: 'chalta chalti chalte chale bolta bolti bolte bole',
  wears: 'hamesha roj roz ab aajkal',
  worn: `pehente pehenta pehenti pehante pehanta pehanti pehnte pehnta pehnti lagate lagati pere
    pehre lagata rakhta rakhte rakhti rakhe pehne peherta pherta`,
  dresses: `pehente pehenta pehenti pehante pehanta pehanti pehnte pehnta pehnti pehre pere pehne
    peherta pehrta`,
  denies: 'bina',
  deniesAfter: 'nahi nahin nathi nai katwa katva hata vagar',
  filler: 'bhi kabhi pan',
  was: 'tha thi hati hato hata',
  formerly: 'pehle pahle pehla pahela',
  now: 'ab aajkal',
  self: 'khud pote',
  relative: 'jiski jiske',
  met: 'mile mila mili malya malyo malela malyu mali mulakat',
  withMet: 'tha thi hata hato hati unse',
  within: 'mein pe par ma maa',
  owns: 'ka ke ki wala wale wali na ni nu vala vale vali valo waala',
  marksPerson: 'se ko ne sathe saath',
  link: 'se ko saath sathe ne',
  subject: 'hum ham woh wo ye yeh ame hu vo voh te teo',
  speaker: 'hum ame hu mujhe mane',
  my: 'mera mere meri hamara hamare hamari maro mari mara maru amara amari amaro',
  their: `unka unke unki uska uske uski inka inke inki emnu emna enu iska iski iske emni emno eni
    eno ena teni tenu`,
  is: 'hai hain che chhe hein',
  and: 'aur ane',
  but: 'lekin magar pan',
  ordinary: `kaam karta karte karti rehta rehte rehti emne ene usko unko ek kare rahe naya nayi
    purana`,
};
