/**
 * Records for a test's vault to start with. They are of version 1, so they pass through any
 * migration.
 */

const today = () => new Date().toLocaleDateString('sv');

function details(name, { note = '', whereMet = '', isChild = false, clothes = '' }) {
  return {
    name,
    isChild,
    note,
    line: { text: note ? `${name}, ${note}.` : `${name}.`, style: 'short', edited: false },
    cues: { clothes, hair: '', glasses: '', voice: '' },
    whereMet,
  };
}

const yes = () => ({ way: 'hand-over', on: today(), byGuardian: false });

export const faceOf = (...fingerprints) => ({
  version: 'mobilefacenet-1',
  fingerprints: fingerprints.map((fingerprint) => [...fingerprint]),
  takenOn: today(),
});

/** Somebody who said yes today. Their id is their name in lower case, unless one is given. */
export function person(name, { note, whereMet, isChild, clothes, ...more } = {}) {
  const value = {
    ...details(name, { note, whereMet, isChild, clothes }),
    id: name.toLowerCase(),
    sample: null,
    consent: yes(),
    face: null,
    lookAlike: false,
    holdAtMaybe: false,
    neverWhisper: false,
    strictness: null,
    keepLastSeen: false,
    lastSeen: null,
    onTodaysList: false,
    ...more,
  };
  return { kind: 'person', id: value.id, value };
}

/** Somebody in words alone. */
export const unasked = (name, more) => person(name, { consent: null, ...more });

const FIRST_NAMES = 'Anil Bela Chirag Divya Esha Farhan Gita Hemant'.split(' ');
const CLOTHES = ['red sari', 'cream kurta', 'blue suit'];

export const guests = (count, more) =>
  Array.from({ length: count }, (_, at) =>
    unasked(`${FIRST_NAMES[at % 8]} ${String.fromCharCode(65 + ((at >> 3) % 26))}.`, {
      id: `guest-${at}`,
      note: 'your cousin',
      clothes: CLOTHES[at % 3],
      groups: ['Wedding'],
      ...more,
    }),
  );

export function draft(name, { agreed = false, face = null, ...words } = {}) {
  const id = name.toLowerCase();
  return {
    kind: 'draft',
    id,
    value: { ...details(name, words), id, consent: agreed ? yes() : null, face },
  };
}

export const samples = () =>
  ['Asha', 'Raj', 'Mei'].map((name) => {
    const sample = name.toLowerCase();
    return person(name, { id: `sample-${sample}`, sample, consent: null });
  });

export const photos = (id, ...crops) => ({ kind: 'photos', id, bulky: true, value: crops });

/** A typed note of one sentence, written at the time `at`. */
export const typedNote = (owner, at, text) => ({
  kind: 'note',
  id: `${owner}/n${at}`,
  value: { kind: 'typed', at, text, sentences: [{ id: 'a', text }] },
});

export const earbudAnswer = (heard = true) => ({
  kind: 'earbud',
  value: { heard, at: Date.now() },
});

export const chosenSettings = (value) => ({ kind: 'settings', value });
