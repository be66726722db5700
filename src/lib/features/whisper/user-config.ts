import { storedTemplate } from '$lib/core/people/likeness';
import { everybody, updatePerson } from '$lib/core/people/people';
import type { Person } from '$lib/core/people/person';
import { samplePeople } from '$lib/core/people/samples/samples';
import { isEventModeOnAt } from '$lib/core/settings/event-mode';
import { settings } from '$lib/core/settings/settings';
import { dayOf } from '$lib/platform/time/day';
import { sampleTemplateFor } from './demo.svelte';
import { currentOutputContext } from './output-context';
import { recent } from './recent.svelte';
import type { SessionConfig } from './session.svelte';

/** Whisper mode's configuration, from what the user has stored. */
export function userSessionConfig(demo: boolean, inPocket: () => boolean): SessionConfig {
  const startedAt = Date.now();
  return {
    settings,
    // Sample people are matched on the demo camera alone, and real people never are.
    people() {
      const added = everybody().filter(({ sample }) => (sample !== null) === demo);
      return demo && added.length === 0 ? samplePeople() : added;
    },
    templateFor: demo ? sampleTemplateFor : ({ face }) => storedTemplate(face),
    context: () => currentOutputContext(inPocket()),
    // Judged at the start, so that it never ends in the middle of an event.
    eventMode: () => isEventModeOnAt(startedAt),
    onnamed(person) {
      recent.add(person.id);
      noteLastSeen(person);
    },
  };
}

function noteLastSeen({ id, keepLastSeen, lastSeen }: Person): void {
  // Not worth a dialog in the middle of a greeting. The next meeting tries again.
  if (keepLastSeen && lastSeen !== dayOf())
    updatePerson(id, { lastSeen: dayOf() }).catch(console.error);
}
