/** What goes with a name and isn't part of it, in the three languages and in Latin letters. */

/** Titles, which stand before a name. */
export const TITLES = `mr mrs ms miss mx dr doctor prof professor sir dame rev reverend father sister coach
  nurse captain pastor rabbi imam aunt aunty auntie uncle grandma grandpa granny grandad nana cousin
  shri shree sri smt shrimati pandit master
  श्री श्रीमती श्रीमान सुश्री कुमारी डॉ डा डॉक्टर डाक्टर प्रोफेसर प्रो पंडित मिस्टर मिसेज मिस मास्टर
  શ્રી શ્રીમતી કુમારી ડૉ ડો ડૉક્ટર ડોક્ટર પ્રોફેસર પ્રો મિસ્ટર મિસિસ મિસ`;

/** Words of respect, which follow a name, either apart or joined to it. */
export const HONORIFIC_SUFFIXES = `ji bhai bhaiya ben behen bahen didi kaka kaki mama mami masi masa mausi chacha chachi
  bhabhi sahab saheb aunty auntie uncle sir madam maam ma'am foi fui dada dadi bua jr sr
  जी भाई भैया बहन बेन दीदी आंटी अंकल साहब सर मैडम चाचा चाची मामा मामी मौसी मौसा बुआ भाभी काका काकी बाबू जीजू दादा दादी ताई
  ભાઈ ભાઇ બેન બહેન જી કાકા કાકી મામા મામી માસી માસા ફોઈ ફુઆ ભાભી દાદા દાદી બા દીદી સાહેબ સર મેડમ અંકલ આંટી`;

/** A possessive, and Gujarati's case endings. The longest stand first. */
export const ENDINGS = "'s s માંથી નાં માં થી ને નો ની નું ના એ ે";
