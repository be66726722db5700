import { writeLine } from '$lib/core/people/line/line-writer';
import { cueToCheck } from '$lib/core/people/looks/look-wording';
import type { Person, PersonId } from '$lib/core/people/person';
import { personIn, type Sighting } from '$lib/engines/recognition/verdict';
import { m } from '$lib/paraglide/messages';
import { speakable } from '$lib/platform/device/sound/speech';
import { clipped } from '$lib/platform/i18n/text';
import type { Meetings } from '../meetings.svelte';
import type { Caption } from '../screen/captions';
import { LiveText } from './live-text.svelte';

const CELLS = 40;

function nameFirst(person: Person, lead: string): string {
  const { name, line } = person;
  if (lead) return `${name}. ${lead.replace(/:$/, '')}`;
  if (line.text.startsWith(name)) return line.text;
  return line.edited ? `${name}: ${line.text}` : writeLine(person, 'short');
}

function doubtNameFirst(person: Person): string {
  return `${m.braille_could_be({ name: person.name })} ${cueToCheck(person)}`;
}

/** A caption as one line of Braille. The name comes first, since fingers start at the left. */
function brailleOf({ state, person, lead = '', text }: Caption): string {
  if (!person) return text;
  const words = state === 'confident' ? nameFirst(person, lead) : doubtNameFirst(person);
  return clipped(speakable(words), CELLS);
}

const isUnsteady = ({ verdict }: Sighting): boolean =>
  verdict.state === 'maybe' && verdict.because === 'unsteady';

/** Braille mode's line. It is announced at each meeting, and stays until the next face comes. */
export class BrailleDisplay {
  readonly line = new LiveText();
  /** Whom the line is about, and when the meeting began in which it was announced. */
  #subject: { id: PersonId; metAt: number | undefined } | undefined;

  constructor(private readonly meetings: Meetings) {}

  /** Takes a read's faces, the surest first, and their caption. Behind a dialog they have none. */
  follow([surest]: readonly Sighting[], caption: Caption | undefined): void {
    if (!surest) return;
    const id = caption ? caption.person?.id : personIn(surest.verdict);
    if (id !== this.#subject?.id) this.clear();
    // Everybody is an unsteady Maybe for their first second, which is no news.
    if (!caption || isUnsteady(surest)) return;
    const isNewMeeting = !!id && this.meetings.startOf(id) !== this.#subject?.metAt;
    if (isNewMeeting || brailleOf(caption) !== this.line.current.text) this.show(caption);
  }

  /** Announces a caption, even if it is the line that is there. */
  show(caption: Caption): void {
    const id = caption.person?.id;
    this.#subject = id ? { id, metAt: this.meetings.startOf(id) } : undefined;
    this.line.announce(brailleOf(caption));
  }

  clear(): void {
    this.#subject = undefined;
    this.line.clear();
  }
}
