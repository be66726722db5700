import { cuesOf } from '$lib/core/people/details';
import type { Person } from '$lib/core/people/person';
import { faultOf } from '$lib/engines/face/faults';
import { personIn, type Sighting, type Verdict } from '$lib/engines/recognition/verdict';
import { m } from '$lib/paraglide/messages';

/** The words for one face. */
export interface Caption {
  sighting: Sighting;
  state: Verdict['state'];
  person: Person | undefined;
  /** Short enough to sit on the ring. */
  label: string;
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

export function captionOf(sighting: Sighting, people: readonly Person[]): Caption {
  const { verdict, quality } = sighting;
  const person = people.find(({ id }) => id === personIn(verdict));
  const fault = faultOf(quality);
  const hints = fault ? [HINTS[fault]()] : [];
  if (!person) {
    return {
      sighting,
      person,
      state: 'no-match',
      label: m.no_match(),
      text: m.no_match(),
      details: hints,
    };
  }

  const { name, line, whereMet } = person;
  if (verdict.state === 'confident') {
    const details = whereMet ? [m.met_at({ whereMet })] : [];
    if (person.onTodaysList) details.push(m.on_todays_list());
    return { sighting, person, state: 'confident', label: name, text: line.text, details };
  }
  const [cue] = cuesOf(person);
  const text = cue ? m.could_be_check({ name, cue }) : m.could_be({ name });
  return { sighting, person, state: 'maybe', label: m.could_be({ name }), text, details: hints };
}

const RANK = { confident: 0, maybe: 1, 'no-match': 2 };

/** The caption to show in full: the surest face, and of equals the nearest. */
export function leadingCaption(captions: readonly Caption[]): Caption | undefined {
  return captions.toSorted(
    (a, b) => RANK[a.state] - RANK[b.state] || b.sighting.box.width - a.sighting.box.width,
  )[0];
}
