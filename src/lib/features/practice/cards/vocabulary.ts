/** The vocabulary for making cards, in the three languages. */

/** Words that tell nobody apart: "wears a hat" says no more than "hat". */
export const EMPTY_WORDS = `a an the and with has have is wears wearing wear usually always often very quite hair haired
  और है हैं एक पहनता पहनती पहनते हमेशा अक्सर बाल वाला वाले वाली અને છે એક પહેરે હંમેશાં હંમેશા વાળ વાળા વાળો વાળી`;

/** Words that say no more than their trait does. "Goatee" says more than the trait Beard. */
export const PLAIN_TRAIT_WORDS = `yes glasses specs spectacles beard bearded curly tied braided scarf headscarf hat stick
  हाँ चश्मा चश्मे ऐनक दाढ़ी घुंघराले टोपी छड़ी હા ચશ્મા ચશ્માં દાઢી વાંકડિયા ટોપી લાકડી`;

/** First names that are also words for how somebody looks, besides the colours and the clothes. */
export const NAMES_THAT_DESCRIBE = 'mark rose ruby jade sky rusty misty frank lily daisy';
