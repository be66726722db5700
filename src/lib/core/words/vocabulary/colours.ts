/**
 * The plain words for each colour, in the three scripts. Each reader adds those that are a colour
 * only in its own use, such as "ginger", or "hari", which is also a name.
 */
export const COLOUR_WORDS = {
  black: 'black काला काली काले ब्लैक કાળો કાળી કાળું કાળા કાળાં બ્લેક',
  white: 'white सफ़ेद व्हाइट સફેદ ધોળો ધોળી ધોળું ધોળા ધોળાં વ્હાઇટ',
  grey: 'grey gray silver ग्रे सलेटी ગ્રે રાખોડી',
  red: 'red scarlet crimson लाल रेड લાલ રેડ',
  maroon: 'maroon burgundy मैरून मरून મરૂન',
  pink: 'pink magenta गुलाबी पिंक ગુલાબી પિંક',
  orange: 'orange नारंगी ऑरेंज નારંગી ઓરેન્જ',
  yellow: 'yellow mustard पीला पीली पीले येलो પીળો પીળી પીળું પીળા યલો',
  green: 'green हरा हरी हरे ग्रीन લીલો લીલી લીલું લીલા ગ્રીન',
  teal: 'teal turquoise फ़िरोज़ी',
  blue: 'blue नीला नीली नीले आसमानी ब्लू વાદળી આસમાની બ્લુ બ્લૂ',
  navy: 'navy indigo नेवी નેવી',
  purple: 'purple violet lilac mauve बैंगनी जामुनी જાંબલી',
  brown: 'brown भूरा भूरी भूरे ब्राउन કથ્થઈ બ્રાઉન',
  beige: 'beige cream khaki खाकी क्रीम ખાખી ક્રીમ',
};

export const wordsForColours = (...colours: (keyof typeof COLOUR_WORDS)[]): string =>
  colours.map((colour) => COLOUR_WORDS[colour]).join(' ');
