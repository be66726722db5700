/** The caption as one line of a Braille display. */
import { writeLine } from '$lib/core/people/line/line-writer';
import type { Person } from '$lib/core/people/person';
import { speakable } from '$lib/platform/device/sound/speech';
import { clipped } from '$lib/platform/i18n/text';
import type { Caption } from '../screen/captions';

const CELLS = 40;

/** Words a line so that the name comes first, since a reader's fingers start at the left. */
function nameFirst(person: Person, lead: string): string {
  const { name, line } = person;
  if (lead) return `${name}. ${lead.replace(/:$/, '')}`;
  if (line.text.startsWith(name)) return line.text;
  return line.edited ? `${name}: ${line.text}` : writeLine(person, 'short');
}

export function brailleOf(caption: Caption | undefined): string {
  const verdict = caption?.sighting?.verdict;
  // An unsteady Maybe isn't shown, since everybody is one for their first second.
  if (!caption || (verdict?.state === 'maybe' && verdict.because === 'unsteady')) return '';
  const { state, person, lead = '', text } = caption;
  return clipped(
    speakable(state === 'confident' && person ? nameFirst(person, lead) : text),
    CELLS,
  );
}
