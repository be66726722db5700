/** The abbreviations whose full stop never ends a sentence. */
export const ABBREVIATIONS =
  'mr mrs ms dr prof rev st smt mt sr asst vs approx e.g i.e डॉ डा प्रो रु ડૉ ડો પ્રો રૂ';

/** The abbreviations that end a sentence only if what follows looks like a new one. */
export const FINAL_ABBREVIATIONS =
  'a.m p.m etc jr no rs ltd inc co dept govt univ rd jan feb apr aug sep sept oct nov dec';
