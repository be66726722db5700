import { describe, expect, it } from 'vitest';
import { readColours } from './read-colours';

describe('the colour of the clothes', () => {
  it.each([
    ['yellow raincoat', 'yellow'],
    ['red leather jacket', 'red'],
    ['all black', 'black'],
    ['always wears green', 'green'],
    ['bright red T-shirts', 'red'],
    ['her coat is dark green', 'green'],
    ['cardigan, usually dusty pink', 'pink'],
    ['black and white striped top', 'black'],
    ['pink shirt no tie', 'pink'],
    ['red shoes, blue coat', 'blue'],
    ['red lipstick grey jumper', 'grey'],
    ['white shirt under a navy blazer', 'navy'],
    ['blue jeans and a white shirt', 'white'],
    ['used to wear blue, now wears red', 'red'],
    ['लाल रंग की साड़ी', 'red'],
    ['हमेशा सफ़ेद कुर्ता पहनते हैं', 'white'],
    ['साड़ी हरी है', 'green'],
    ['લીલું જૅકેટ', 'green'],
    ['લાલ રંગની સાડી', 'red'],
    ['વાદળી શર્ટમાં', 'blue'],
    ['neeli saree', 'blue'],
    ['lilo jhabbho', 'green'],
  ])('is read from "%s"', (clothes, colour) => {
    expect(readColours({ clothes }, {}).clothes).toBe(colour);
  });

  it.each([
    'no red',
    'never wears red or blue',
    'anything but pink',
    'hates yellow',
    'used to wear blue',
    'red shoes',
    'red shoes and a coat',
    'shoes, always red',
    'black dress shoes',
    'black top hat',
    'green scarf',
    'orange bike',
    'white stripes on his jumper',
    'his wife wears a red coat',
    'लाल जूते',
    'लाल साड़ी नहीं पहनती',
    'पहले नीला कोट पहनते थे',
    'લાલ ચાંદલો',
    'kaala chashma',
  ])('is not read from "%s"', (clothes) => {
    expect(readColours({ clothes }, {}).clothes).toBeUndefined();
  });

  it('is not read from the hair', () => {
    expect(readColours({ hair: 'black' }, {})).toEqual({});
  });
});

describe('the colour of headwear', () => {
  it.each([
    [{ clothes: 'maroon pagri, tweed jacket' }, { headwear: 'maroon' }],
    [{ clothes: 'hijab, usually dusty pink. converse' }, { headwear: 'pink' }],
    [{ clothes: 'નારંગી પાઘડી, સફેદ ઝભ્ભો' }, { headwear: 'orange', clothes: 'white' }],
    [{ clothes: 'नीला हिजाब' }, { headwear: 'blue' }],
    [{ hair: 'under a navy turban' }, { headwear: 'navy' }],
  ])('is read from %o', (cues, colours) => {
    expect(readColours(cues, {})).toEqual(colours);
  });

  it('is that of a scarf only when it is worn on the head', () => {
    const cues = { clothes: 'green scarf' };
    expect(readColours(cues, { headwear: 'scarf' }).headwear).toBe('green');
    expect(readColours(cues, { headwear: 'hat' }).headwear).toBeUndefined();
  });
});

describe('the colour of a beard', () => {
  it.each([
    [{ beard: 'long, white' }, 'grey'],
    [{ hair: 'black hair, ginger beard' }, 'red'],
    [{ beard: 'काली मूँछें' }, 'black'],
    [{ hair: 'black hair, beard' }, undefined],
  ])('is read from %o as %s', (cues, colour) => {
    expect(readColours(cues, {}).beard).toBe(colour);
  });
});

describe('the colour of bright hair', () => {
  it.each([
    ['blue', 'blue'],
    ['short pink bob', 'pink'],
    ['used to be pink, now green', 'green'],
    ['blue headband, purple curls', 'purple'],
    ['नीले बाल', 'blue'],
    ['જાંબલી વાળ', 'purple'],
    ['rainbow', undefined],
    ['black', undefined],
  ])('is read from "%s" as %s', (hair, colour) => {
    expect(readColours({ hair }, { hairColour: 'bright' }).hair).toBe(colour);
  });

  it('gives way to a tap on another colour', () => {
    expect(readColours({ hair: 'blue' }, { hairColour: 'grey' }).hair).toBeUndefined();
  });
});
