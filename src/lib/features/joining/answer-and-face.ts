/**
 * Joins two entries' answers and faces. A No wins over any yes that didn't follow it, a face is taken
 * whole from one side with its photos, and none arrives without the yes that it was taken under.
 */
import type { LatestAnswer } from '$lib/core/people/consent/consent';
import { WAY_LABELS } from '$lib/core/people/display/labels';
import type { PersonFields } from '$lib/core/people/person';
import { fold } from '$lib/core/words/fold';
import { m } from '$lib/paraglide/messages';
import { formatDay } from '$lib/platform/i18n/format';
import { DETAILS_PATH, factsIn } from '$lib/platform/vault/history';
import type { Joining, JoinSide } from './joining';

export interface Agreed extends Pick<PersonFields, 'consent' | 'saidNoOn' | 'face'> {
  /** The photos, if they have been read on both sides. */
  photos: string[] | undefined;
}
type Sides = Record<JoinSide, Agreed>;

/** Which side's answer holds, and which side's face and photos. */
export function chooseAnswerAndFace(
  sides: Sides,
  joining: Joining,
): { answer: JoinSide; face: JoinSide } {
  const answer = chooseAnswer(sides, joining);
  joining.tell(m.join_answer(), answerInWords(sides.mine), answerInWords(sides[answer]));
  return { answer, face: chooseFace(sides, answer, joining) };
}

function chooseAnswer({ mine, theirs }: Sides, joining: Joining): JoinSide {
  const factsOf = ({ consent, saidNoOn }: LatestAnswer): string[] =>
    factsIn(DETAILS_PATH, { consent, saidNoOn });
  const side = joining.whoChanged(factsOf(mine), factsOf(theirs)) ?? 'mine';
  // Going back to a backup never takes back a No.
  if (joining.terms.takesTheirs && mine.saidNoOn) return 'mine';
  if (side !== 'both') return side;

  if (mine.consent && theirs.consent) {
    if (joining.isMerge) return theirs.face && !mine.face ? 'theirs' : 'mine';
    return theirs.consent.at > mine.consent.at ? 'theirs' : 'mine';
  }
  return chooseNo({ mine, theirs }, joining);
}

/** Chooses between two answers of which at least one is a No. */
function chooseNo({ mine, theirs }: Sides, joining: Joining): JoinSide {
  const no = (theirs.saidNoOn ?? '') > (mine.saidNoOn ?? '') ? 'theirs' : 'mine';
  const [refusal, other] = no === 'mine' ? [mine, theirs] : [theirs, mine];
  // The history shows that the yes was given without knowing of this No. With no history there are
  // only the dates, and on the same day the times of withdrawals.ts, which apply afterwards.
  const hasHistory = Object.keys(joining.terms.histories?.[no].edits ?? {}).length > 0;
  const isOvertaken =
    !hasHistory && !!other.consent && !!refusal.saidNoOn && other.consent.on >= refusal.saidNoOn;
  if (!isOvertaken) return no;
  return no === 'mine' ? 'theirs' : 'mine';
}

function chooseFace(sides: Sides, answer: JoinSide, joining: Joining): JoinSide {
  const { mine, theirs } = sides;
  // Fingerprints are left out: an export has none, and each device may make its own.
  const factsOf = ({ face, photos }: Agreed): string[] => [
    ...factsIn(`${DETAILS_PATH}.face.takenOn`, face?.takenOn),
    ...factsIn('photos', photos),
  ];
  const changed = joining.whoChanged(factsOf(mine), factsOf(theirs));
  const { consent, saidNoOn } = sides[answer];
  const isCovered = ({ face, consent: own }: Agreed): boolean =>
    !face || (!!consent && (!own || fold(own.name) === fold(consent.name)));

  let side: JoinSide = changed === 'theirs' ? 'theirs' : 'mine';
  if (joining.isMerge && mine.face) return 'mine';
  // After a No, the face that is here waits for the user to delete it.
  if (saidNoOn) side = theirs.face ? 'mine' : side;
  else if (!consent) side = answer;
  else if (changed && !(isCovered(mine) && isCovered(theirs))) side = answer;
  else if (changed === 'both') return settleFaces(sides, joining);

  if (side === 'theirs' && changed) {
    joining.tell(m.data_photos(), faceInWords(mine), '');
    joining.tell(m.data_photos(), '', faceInWords(theirs));
  }
  return side;
}

function settleFaces({ mine, theirs }: Sides, joining: Joining): JoinSide {
  const way = joining.settle({
    path: 'photos',
    label: m.data_photos(),
    mine: faceInWords(mine),
    theirs: faceInWords(theirs),
    pictures: { mine: mine.photos?.[0], theirs: theirs.photos?.[0] },
    ways: ['mine', 'theirs'],
  });
  return way === 'theirs' ? 'theirs' : 'mine';
}

const faceInWords = ({ face }: Agreed): string => (face ? formatDay(face.takenOn) : '');

function answerInWords({ consent, saidNoOn }: LatestAnswer): string {
  if (saidNoOn) return m.label_said_no();
  return consent ? `${WAY_LABELS[consent.way]()}, ${formatDay(consent.on)}` : '';
}
