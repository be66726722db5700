/** The words for colours, styles and what is worn, in the three languages and in Latin letters. */
import { COLOUR_WORDS } from '$lib/core/words/vocabulary/colours';
import { HAIRSTYLES } from '../reading/vocabulary';
import type { ClothColour } from './dyes';

export const COLOURS: Record<ClothColour, string> = {
  ...COLOUR_WORDS,
  black: `${COLOUR_WORDS.black} kala kaala kali kaali kale kaale kalo`,
  white: `${COLOUR_WORDS.white} ivory safed dholo dholi`,
  grey: `${COLOUR_WORDS.grey} charcoal`,
  red: `${COLOUR_WORDS.red} ginger lal laal`,
  pink: `${COLOUR_WORDS.pink} gulabi`,
  orange: `${COLOUR_WORDS.orange} saffron rust narangi kesari केसरिया भगवा કેસરી ભગવો`,
  yellow: `${COLOUR_WORDS.yellow} blond blonde peela peeli peele pila pili pilo`,
  green: `${COLOUR_WORDS.green} olive hara hari hare lilo lili lilu`,
  blue: `${COLOUR_WORDS.blue} neela neeli neele nila nili vadli ભૂરો ભૂરી ભૂરું`,
  purple: `${COLOUR_WORDS.purple} baingani jambli`,
  brown: `${COLOUR_WORDS.brown} bhura bhuri`,
  beige: `${COLOUR_WORDS.beige} tan camel`,
};

export const WORN = {
  /** Worn on top, so its colour is the one that is seen. */
  coat: `coat jacket raincoat overcoat parka anorak cagoule blazer suit fleece puffer gilet cardigan
    hoodie apron shawl कोट जैकेट सूट शॉल કોટ જેકેટ જૅકેટ જાકીટ સૂટ શાલ`,
  garment: `clothes shirt tshirt tee top polo blouse jumper sweater sweatshirt pullover jersey turtleneck
    vest waistcoat dress dresses frock tunic robe abaya uniform scrubs overalls tracksuit sari saree sadi
    kurta kurti salwar kameez jhabbho kapde कपड़े शर्ट टीशर्ट कमीज़ स्वेटर साड़ी कुर्ता कुर्ते कुर्ती सलवार ड्रेस
    फ्रॉक वर्दी કપડાં શર્ટ ટીશર્ટ ખમીસ સ્વેટર સાડી કુર્તો કુર્તા કુર્તી ઝભ્ભો ડ્રેસ ફ્રોક`,
  /** Worn where the figure doesn't show it. These keep their colour from a garment that follows. */
  extra: `shoe boot trainer sneaker sock jeans trousers skirt shorts tie bag backpack lipstick lanyard
    जूते जींस पैंट बिंदी બૂટ જીન્સ પેન્ટ ચાંદલો`,
  /** Says more about a colour, and is no thing of its own. */
  shade: `dusty deep sky royal bottle neon colour color coloured colored rang रंग गहरा गहरी गहरे हल्का हल्की
    हल्के રંગ કલર ઘેરો ઘેરી આછો આછી`,
};

/** Styles that one trait covers, and that look too unlike each other to share a drawing. */
export const STYLES = {
  ...HAIRSTYLES,
  ponytail: `${HAIRSTYLES.ponytail} pony`,
  peaked: 'cap snapback कैप કેપ',
  brimless: 'beanie woolly skull skullcap kippah yarmulke kufi topi टोपी ટોપી',
};
export type Style = keyof typeof STYLES;
