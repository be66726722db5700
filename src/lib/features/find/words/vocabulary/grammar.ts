/** The small words and endings that Find reads past. Lists are separated by spaces. */

/** The endings that are stripped to find a word's stem. The longest stand first. */
export const SUFFIXES = `'s ing ish ed es s y e वाला वाले वाली ियाँ ियों ाकर ाता ाती ाते ों ें ा े ी
  વાળાં વાળા વાળી વાળો વાળું માંથી ાતો ાતી ાતા નાં માં થી ને નો ની નું ના ાં ું ો ી ા ે`;

/** The words of a query that are ignored, because they describe nobody. */
export const FILLERS = `a an the and or but with w in on at of from to by for up about who that this it was is are
  has had have got does wearing wears wear wore worn uses using one some any someone somebody person i me my
  met saw seen very really bit quite pretty fairly rather sort kind like looks looking looked think maybe
  probably type guess remember called named him there were been be also just always usually her his he she he's she's they their them
  वाला वाले वाली में पर का के की को से और है हैं था थी थे सा सी एक जो वो वह कोई बहुत थोड़ा हुआ हुए हुई पहने पहना पहनी
  पहनता पहनती पहनते लगाए लगाता लगाती लगाते शायद जी ही भी तो उसका उसकी उसके उनका उनकी उनके जिसका जिसकी जिसके मिला मिली मिले लिए साथ
  વાળા વાળાં વાળી વાળો માં પર અને ને છે હતો હતી હતા હતાં એક જે પેલો પેલી પેલા બહુ થોડા પહેરે પહેરેલો પહેરેલી પહેરેલા કદાચ જ પણ તે એ એમની એમના સાથે મળ્યા મળેલા
  wala wale wali vala vali valo mein hai hain tha thi ka ki ke aur ane che chhe waala waale waali si sa se ji woh hua
  bahut thoda pehne pehen hato hati hata nu`;
