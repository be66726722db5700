/** The caption as one line of a Braille display. */
import { writeLine } from '$lib/core/people/line/line-writer';
import type { Person } from '$lib/core/people/person';
import { speakable } from '$lib/platform/device/speech';
import { clipped } from '$lib/platform/i18n/text';
import type { Caption } from './captions';

const CELLS = 40;

/** A reader's fingers start at the left, so the name comes first. */
function nameFirst(person: Person, lead: string): string {
  const { name, line } = person;
  if (lead) return `${name}. ${lead.replace(/:$/, '')}`;
  if (line.text.startsWith(name)) return line.text;
  return line.edited ? `${name}: ${line.text}` : writeLine(person, 'short');
}

export function brailleOf(caption: Caption | undefined): string {
  const verdict = caption?.sighting?.verdict;
  // Everybody is Maybe for their first second.
  if (!caption || (verdict?.state === 'maybe' && verdict.because === 'unsteady')) return '';
  const { state, person, lead = '', text } = caption;
  return clipped(
    speakable(state === 'confident' && person ? nameFirst(person, lead) : text),
    CELLS,
  );
}
