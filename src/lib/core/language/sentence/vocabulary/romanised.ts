import type { SentenceVocabulary } from './roles';

/**
 * Hindi and Gujarati in Latin letters. Spellings that are also English words ("me", "the", "main")
 * or common names ("Nila", "Hari") are left out.
 */
export const ROMANISED: Partial<SentenceVocabulary> = {
  opener: 'ye yeh aa',
  naming: 'naam',
  title: 'shri shree sri smt shrimati pandit',
  respect: `ji bhai bhaiya ben behen bahen didi kaka kaki mama mami masi mausi chacha chachi bhabhi
    sahab saheb`,
  relation: `padosi padosan padoshi dost mitra saheli bhai behen bahen didi beta beti dikro dikri pati
    patni kaka kaki mama mami masi mausi chacha chachi bhabhi`,
  place: 'mandir daftar dukaan bazaar shaadi shadi lagna ghar',
  clothes: 'kapde kapda topi pagdi sadi jhabbho',
  hair: 'baal vaal daadhi dadhi mooch choti',
  glasses: 'chashma chasma chashme',
  voice: 'awaaz awaz aawaz avaj avaaj',
  colour: 'safed laal lal kaala kaale kaali kale neela neeli hara peela peeli gulabi lilo',
  quality: 'lambe lambi lamba chhote chote ghunghrale gol bhaari bhari mota moti bahut',
  caveat: 'nahi nahin nathi',
  wears: 'hamesha',
  worn: 'pehente pehenta pehenti pehante pehanta pehanti pehnte pehnta pehnti lagate lagati pehre pere',
  met: 'mile mila mili malya malyo malela',
  withMet: 'tha thi hata hato hati unse',
  within: 'mein pe par ma maa',
  owns: 'ka ke ki wala wale wali na ni nu',
  link: 'se ko saath sathe',
  subject: 'hum ham woh wo ye yeh ame hu',
  my: 'mera mere meri hamara hamare hamari maro mari mara maru amara amari amaro',
  their: 'unka unke unki uska uske uski inka inke inki emnu emna enu',
  is: 'hai hain che chhe',
  and: 'aur ane',
  ordinary: 'kaam karta karte karti rehta rehte rehti',
};
