/** Reads traits from the user's words: only what is plain, true now, and of this person. */
import type { CueField, WordsField } from './reading/clauses';
import { genderInName } from './reading/nouns';
import { statementsIn, traitOf, type TraitStatement } from './reading/statements';
import { gatherTraits, type Traits } from './traits';

export type { TraitStatement };

/** The words about somebody in which traits may stand. A cue's field says what its words are about. */
export interface WordsAbout {
  name: string;
  note: string;
  cues: Record<CueField, string>;
}

/** Where two fields disagree, the one that comes first here is believed. */
const CUE_FIELDS: CueField[] = ['hair', 'glasses', 'beard', 'build', 'walk', 'clothes', 'voice'];

/**
 * Each place where a text states or denies a trait, with the words that do so. "No glasses" states
 * the value `none`, while "not bald" only denies a value.
 */
export function traitStatements(text: string, field?: WordsField): TraitStatement[] {
  return statementsIn(text, field).map((statement) =>
    statement.isDenied && (statement.value === 'glasses' || statement.value === 'beard')
      ? { ...statement, value: 'none', isDenied: false }
      : statement,
  );
}

/** Whether a statement says more than an earlier one: "grey now", "moustache and beard". */
function outweighs(later: TraitStatement, earlier: TraitStatement): boolean {
  if (later.isLatest !== earlier.isLatest) return later.isLatest;
  if (later.value === 'beard') return earlier.value === 'moustache';
  return later.value === 'moustache' && earlier.value === 'none';
}

/** One value for each kind: the first that is stated, unless a later one outweighs it. */
function settled(statements: readonly TraitStatement[]): Traits {
  const chosen = new Map<string, TraitStatement>();
  for (const statement of statements.filter(({ isDenied }) => !isDenied)) {
    const earlier = chosen.get(statement.kind);
    if (!earlier || outweighs(statement, earlier)) chosen.set(statement.kind, statement);
  }
  return gatherTraits([...chosen.values()]);
}

/** The traits that one text states. A query is in no field. */
export function traitsInText(text: string, field?: WordsField): Traits {
  return settled(traitStatements(text, field));
}

/** The traits that somebody's words state plainly to be true of them now. */
export function readTraits({ name, note, cues }: WordsAbout): Traits {
  const inCues = CUE_FIELDS.flatMap((field) => traitStatements(cues[field], field));
  const read = settled([...inCues, ...traitStatements(note, 'note')]);
  const gender = genderInName(name);
  return gender ? { ...read, ...gatherTraits([traitOf(gender)]) } : read;
}
