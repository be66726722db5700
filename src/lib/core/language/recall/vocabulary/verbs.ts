/**
 * The English verbs that a statement may be turned round on. After `THING_VERBS` comes something to
 * ask "what" about. "Talked" and "asked" are in neither list: their time and place are not the news.
 */
const THING_VERBS = `adopt bake build buy collect enjoy grow hate have learn like love need open paint
  play read recommend run sell start study teach want win write get pass finish`;
const OTHER_VERBS = `arrive begin break come drive fly go graduate hurt join leave live marry move plan
  retire return stay train travel turn visit volunteer work book`;

const IRREGULAR_PAST = `begin:began break:broke build:built buy:bought come:came drive:drove fly:flew
  get:got go:went grow:grew have:had learn:learnt leave:left run:ran sell:sold teach:taught win:won
  write:wrote`;

export interface Verb {
  base: string;
  form: 'present' | 'past' | 'ongoing';
  takesThing: boolean;
}

const PAST = new Map(
  IRREGULAR_PAST.split(/\s+/).map((pair) => pair.split(':') as [string, string]),
);
const VERBS = new Map<string, Verb>();

for (const list of [THING_VERBS, OTHER_VERBS]) {
  for (const base of list.split(/\s+/)) {
    // Spellings that aren't words do no harm, so every way to add an ending is listed.
    const stems = [base, base.replace(/e$/, ''), base.replace(/y$/, 'i'), base + base.slice(-1)];
    const forms: Record<Verb['form'], string[]> = {
      present: base === 'have' ? ['has'] : [`${base}s`, ...stems.map((stem) => `${stem}es`)],
      past: [PAST.get(base) ?? `${base}ed`, ...stems.map((stem) => `${stem}ed`)],
      ongoing: stems.map((stem) => `${stem}ing`),
    };
    for (const [form, spellings] of Object.entries(forms) as [Verb['form'], string[]][]) {
      const verb = { base, form, takesThing: list === THING_VERBS };
      for (const spelling of spellings) VERBS.set(spelling, verb);
    }
  }
}

export const BASE_FORMS = new Set([...VERBS.values()].map(({ base }) => base));

export function verbOf(key: string | undefined): Verb | undefined {
  return VERBS.get(key ?? '');
}
