/** Works out who the faces in one still photo are. */
import type { SeenFace } from '../face/reading';
import { matchFace } from './match';
import { GROUP_PHOTO_MARGIN } from './thresholds';
import { NO_MATCH, verdictFor, type Known, type Verdict } from './verdict';

/**
 * Gives a verdict for each face. When several faces resemble one person, only the closest gets the
 * name, and only as Maybe.
 */
export function judgeGroupPhoto(faces: readonly SeenFace[], known: readonly Known[]): Verdict[] {
  const matches = faces.map((face) => matchFace(face, known, GROUP_PHOTO_MARGIN));
  const claims = matches
    .filter((match) => match.strength !== 'none')
    .sort((a, b) => b.score - a.score);
  return matches.map((match): Verdict => {
    if (match.strength === 'none') return NO_MATCH;
    const [closest, rival] = claims.filter(({ id }) => id === match.id);
    if (closest !== match) return NO_MATCH;
    const hold = known.find(({ id }) => id === match.id)?.hold;
    if (hold) return verdictFor(match.id, hold);
    if (rival) return verdictFor(match.id, 'contested');
    return verdictFor(match.id, match.strength === 'weak' ? 'weak' : null);
  });
}
