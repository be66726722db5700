/** People to recognise, and the ways into Whisper mode. */
import { playerFor } from '$lib/platform/device/sound/players';
import { axis } from '../../support/readings';
import { faceOf, person } from '../../support/records';
import { face, show } from '../stand-ins/face-reader';
import { buzzes, caption, open, reads, shows, tap } from './screen';

export const [SAM, RAJ, ANA, NOBODY] = [1, 2, 3, 4].map(axis);
export const LINE = 'Sam, your neighbour.';
export const [TWO_SHORT, THREE_SHORT] = [
  [90, 110, 90],
  [90, 110, 90, 110, 90],
];

export const sam = (more) => person('Sam', { note: 'your neighbour', face: faceOf(SAM), ...more });
export const raj = (more) =>
  person('Raj', { note: 'from the river path', face: faceOf(RAJ), ...more });
export const ana = (more) => person('Ana', { note: 'your dentist', face: faceOf(ANA), ...more });
export const rings = (state) => [
  ...document.querySelectorAll(state ? `[data-ring="${state}"]` : '[data-ring]'),
];
export const announced = () => document.querySelector('main > [aria-live]').textContent.trim();
export const shortCodes = () => buzzes().filter(([length]) => length === 90);

/** By a tap, as a user would: a browser speaks only after one. */
export async function watch(records, options) {
  await open('/app/', records, options);
  await tap('Whisper');
  await reads(caption(), 'No face in view');
}

export async function nameSam(records = [sam()], options) {
  await watch(records, options);
  show(face(SAM));
  await shows(caption(), LINE);
}

/** Gives the length in seconds of each run of tones that has really begun to play from now on. */
export function spyOnTones() {
  const [player, lengths] = [playerFor('tones'), []];
  player.onplaying = () => lengths.push(player.duration);
  return () => lengths;
}
