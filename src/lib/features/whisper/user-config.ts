import { inTodaysClothes } from '$lib/core/people/day-plan';
import { agreedTemplate, canBeMatched } from '$lib/core/people/faces/likeness';
import { everybody, updatePerson } from '$lib/core/people/people';
import type { Person } from '$lib/core/people/person';
import { samplePeople } from '$lib/core/people/samples/samples';
import { isEventModeOnAt } from '$lib/core/settings/event-mode';
import { settings } from '$lib/core/settings/settings';
import { canVibrate } from '$lib/platform/device/buzz';
import { hasBeenTapped } from '$lib/platform/device/first-tap';
import { now } from '$lib/platform/time/clock';
import { dayOf } from '$lib/platform/time/day';
import { vault } from '$lib/platform/vault/vault.svelte';
import { sampleTemplateFor } from './demo.svelte';
import type { Meetings } from './meetings.svelte';
import { isQuietAt } from './output/quiet-hours';
import type { SessionConfig } from './session.svelte';

/** How the phone is being carried. */
export interface Carrying {
  inPocket: boolean;
  /** The user has heard the test in their earbud, and nothing has stopped the sound since. */
  readonly hasEarbud: boolean;
  /**
   * The user felt no buzz when asked, as happens in silent mode, of which the browser says nothing.
   */
  feltNoBuzz: boolean;
}

/** Whisper mode's configuration, from what the user has stored. */
export function userSessionConfig(
  demo: boolean,
  carrying: Carrying,
  meetings: Meetings,
): SessionConfig {
  const startedAt = Date.now();

  // Sample people are matched on the demo camera alone, and real people never are.
  function people(): Person[] {
    const added = everybody()
      .filter(({ sample, face }) => (demo ? sample : face))
      .map((person) => inTodaysClothes(person, vault.records, Date.now()))
      .map(withUnsharedBuzz);
    return demo && added.length === 0 ? samplePeople() : added;
  }

  return {
    settings,
    meetings,
    people,
    templateFor: demo ? sampleTemplateFor : agreedTemplate,
    context: () => ({
      ...settings,
      earbudChecked: carrying.hasEarbud && hasBeenTapped(),
      quiet: isQuietAt(now(), settings),
      canVibrate: canVibrate() && !carrying.feltNoBuzz,
      inPocket: carrying.inPocket,
    }),
    // Event mode is judged by the session's start, so that it never ends in the middle of an event.
    // It also needs somebody on today's list whom this camera could match, or Halo would stay
    // silent.
    eventMode: () =>
      isEventModeOnAt(startedAt) &&
      people().some((person) => person.onTodaysList && canBeMatched(person)),
    onnamed: noteLastSeen,
  };
}

/**
 * Drops a person's own buzz if somebody else has it too. A restore can leave two people with one
 * buzz, which would then be a wrong name.
 */
function withUnsharedBuzz(person: Person, _: number, all: readonly Person[]): Person {
  const isShared = all.some((other) => other !== person && other.ownBuzz === person.ownBuzz);
  return person.ownBuzz && isShared ? { ...person, ownBuzz: null } : person;
}

function noteLastSeen({ id, keepLastSeen, lastSeen }: Person): void {
  // A failure isn't worth a dialog in the middle of a greeting. The next meeting tries again.
  if (keepLastSeen && lastSeen !== dayOf())
    updatePerson(id, { lastSeen: dayOf() }).catch(console.error);
}
