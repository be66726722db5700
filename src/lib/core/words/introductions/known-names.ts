import { groupedBy } from '$lib/platform/collections/grouped-by';
import { withoutRespect } from '../name-parts';
import { soundKey, soundsSame } from '../sounds';
import { listed } from '../tokens';
import { GIVEN_NAMES, SURNAMES } from './vocabulary/names';

function finderFor(names: string): (key: string) => boolean {
  const bySound = groupedBy(listed(names), (name) => [soundKey(name)]);
  return (key) => bySound.get(soundKey(key))?.some((name) => soundsSame(key, name)) ?? false;
}

const isListedGivenName = finderFor(GIVEN_NAMES);

/** Also any word with an honorific written onto it, as in "Kokilaben". */
export const isGivenName = (key: string): boolean =>
  isListedGivenName(key) || withoutRespect(key) !== key;

export const isSurname = finderFor(SURNAMES);
