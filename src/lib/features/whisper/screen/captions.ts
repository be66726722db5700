import { cueToCheck } from '$lib/core/people/looks/look-wording';
import type { Person } from '$lib/core/people/person';
import { faultOf } from '$lib/engines/face/faults';
import { personIn, type Sighting, type Verdict } from '$lib/engines/recognition/verdict';
import { m } from '$lib/paraglide/messages';
import { languageOf } from '$lib/platform/i18n/languages';
import type { Direction } from './view';

/** The words on one face's ring. */
export interface RingLabel {
  sighting: Sighting;
  text: string;
}

/** The words under the picture. */
export interface Caption {
  state: Verdict['state'];
  person?: Person;
  sighting?: Sighting;
  /** The words that say where in a group the person is. */
  lead?: string;
  text: string;
  details: string[];
}

const HINTS = {
  dark: m.hint_dark,
  far: m.hint_far,
  turned: m.hint_turned,
  covered: m.hint_covered,
  blurred: m.hint_blurred,
};

const LEADS = { left: m.side_left, ahead: m.side_ahead, right: m.side_right };

/**
 * The words for a side, such as "left". They are in the language of the line that follows, so that
 * one voice says both.
 */
export const leadFor = ({ line }: Person, side: Direction): string =>
  LEADS[side]({}, { locale: languageOf(line.text) });

const personOf = ({ verdict }: Sighting, people: readonly Person[]): Person | undefined =>
  people.find(({ id }) => id === personIn(verdict));

export function labelOf(sighting: Sighting, people: readonly Person[]): RingLabel {
  const name = personOf(sighting, people)?.name;
  if (!name) return { sighting, text: m.no_match() };
  return { sighting, text: sighting.verdict.state === 'confident' ? name : m.could_be({ name }) };
}

export function captionOfName(person: Person, lead: string, hasGone: boolean): Caption {
  const { line, whereMet, onTodaysList, nameSign } = person;
  const details = [
    ...(hasGone ? [m.no_face_in_view()] : []),
    ...(nameSign ? [m.sign_is({ sign: nameSign })] : []),
    ...(whereMet ? [m.met_at({ whereMet })] : []),
    ...(onTodaysList ? [m.on_todays_list()] : []),
  ];
  return { state: 'confident', person, lead, text: line.text, details };
}

/** The caption for a face that isn't Confident. */
export function captionOfDoubt(sighting: Sighting, people: readonly Person[]): Caption {
  const person = personOf(sighting, people);
  const fault = faultOf(sighting.quality);
  const details = fault ? [HINTS[fault]()] : [];
  if (!person) return { state: 'no-match', sighting, text: m.no_match(), details };
  const { name } = person;
  const cue = cueToCheck(person);
  return {
    state: 'maybe',
    person,
    sighting,
    text: cue ? m.could_be_check({ name, cue }) : m.could_be({ name }),
    details,
  };
}

const RANK = { confident: 0, maybe: 1, 'no-match': 2 };

/** The surest face first, and of equals the nearest. */
export function surestFirst(sightings: readonly Sighting[]): Sighting[] {
  return sightings.toSorted(
    (a, b) => RANK[a.verdict.state] - RANK[b.verdict.state] || b.box.width - a.box.width,
  );
}
