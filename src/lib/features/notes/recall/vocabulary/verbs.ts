/**
 * The English verbs that tell news. "Talked" and "asked" aren't here: their time and place are not
 * the news.
 */
const VERBS = `adopt arrive bake begin book break build buy collect come drive enjoy finish fly get go graduate
  grow hate have hurt join learn leave like live love marry move need open paint pass plan play read
  recommend retire return run sell start stay study teach train travel turn visit volunteer want win work write`;

const IRREGULAR_FORMS =
  'began broke built bought came drove flew got went grew has had learnt left ran sold taught won wrote';

export const BASE_FORMS = new Set(VERBS.split(/\s+/));

// Spellings that aren't words do no harm, so every way to add an ending is listed.
export const VERB_FORMS = new Set([
  ...IRREGULAR_FORMS.split(' '),
  ...[...BASE_FORMS].flatMap((base) => {
    const stems = [base, base.replace(/e$/, ''), base.replace(/y$/, 'i'), base + base.slice(-1)];
    return [`${base}s`, ...stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`])];
  }),
]);
