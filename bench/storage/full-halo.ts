/** The contents of a well-used Halo, with made-up numbers for faces. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { FINGERPRINT_LENGTH, FINGERPRINT_VERSION } from '../../src/lib/engines/face/reading';
import { DAY_MS, dayOf } from '../../src/lib/platform/time/day';

/** The group that holds everybody. */
export const EVERYBODY = 'Everybody';

const FACES = 50;
const NOTES_EACH = 2;
const TRIES_EACH = 20;
const PHOTOS_EACH = 5;
/** A generous size for a 256 px JPEG. */
const CROP_BYTES = 20_000;

const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

function fingerprint(): number[] {
  const values = times(FINGERPRINT_LENGTH, () => Math.random() - 0.5);
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

const crop = (): string => `data:image/jpeg;base64,${randomBytes(CROP_BYTES).toString('base64')}`;

/** One try a day, ending yesterday. */
function dailyTries(count: number): object[] {
  return times(count, (index) => {
    const at = Date.now() - (count - index) * DAY_MS;
    return { at, day: dayOf(at), from: 'cues', rating: (index + 1) % 5 ? 'knew' : 'missed' };
  });
}

const WORDS = {
  first:
    'Anil Bela Chen Divya Emma Farhan Gita Hugo Isla Jay Kofi Lena Mira Noor Omar Priya Rosa Sam Tara Vik',
  last: 'Adams Bose Costa Desai Evans Fox Gill Hall Iyer Jones Khan Lee Mehta Nair Okafor Patel Rao',
  colour: 'red green blue black white yellow brown grey pink',
  clothes: 'parka sari kurta jacket scarf suit cap',
  build: 'tall short slim broad',
  who: 'man woman',
  length: 'long short',
  form: 'curly straight wavy',
  hair: 'black brown blonde grey red',
  glasses: 'round square thick',
  topic: 'garden holiday daughter cricket bicycle kitchen promotion concert puppy exam wedding',
};

function wordFor(kind: keyof typeof WORDS, index: number): string {
  const words = WORDS[kind].split(' ');
  return words[index % words.length] ?? '';
}

const everydayNote = (index: number): string[] =>
  times(
    4,
    (at) =>
      `We talked about the ${wordFor('topic', index + at)} in ${wordFor('last', index * at)}ville ${index}.`,
  );

export function fullHalo(people: number, sentencesOf = everydayNote): object {
  const example = JSON.parse(readFileSync('tests/fixtures/backup/export-1.json', 'utf8')) as {
    records: [{ value: { consent: object; cues: object } }];
  };
  const [{ value: sam }] = example.records;
  const records = times(people, (index) => {
    const id = `person-${index}`;
    const hasFace = index < FACES;
    const person = {
      ...sam,
      id,
      name: `${wordFor('first', index)} ${wordFor('last', index)}`,
      note: `a ${wordFor('who', index >> 4)} from work`,
      groups: [EVERYBODY],
      cues: {
        ...sam.cues,
        clothes: `${wordFor('colour', index)} ${wordFor('clothes', index)}`,
        build: wordFor('build', index),
        hair: `${wordFor('length', index >> 2)} ${wordFor('form', index)} ${wordFor('hair', index >> 1)} hair`,
        glasses: index % 11 < 4 ? `${wordFor('glasses', index >> 3)} glasses` : '',
      },
      onTodaysList: false,
      consent: hasFace ? sam.consent : null,
      face: hasFace
        ? {
            version: FINGERPRINT_VERSION,
            fingerprints: times(PHOTOS_EACH, fingerprint),
            takenOn: dayOf(),
          }
        : null,
    };
    const notes = times(NOTES_EACH, (at) => {
      const texts = sentencesOf(NOTES_EACH * index + at);
      const sentences = texts.map((text, place) => ({ id: `s${place}`, text }));
      return {
        kind: 'note',
        id: `${id}/n${at}`,
        value: { kind: 'typed', at: Date.now(), text: texts.join(' '), sentences },
      };
    });
    return [
      { kind: 'person', id, value: person },
      { kind: 'tries', id, value: dailyTries(TRIES_EACH) },
      ...(hasFace ? [{ kind: 'photos', id, value: times(PHOTOS_EACH, crop) }] : []),
      ...notes,
    ];
  });
  return { ...example, records: records.flat().map((record) => ({ ...record, version: 1 })) };
}
