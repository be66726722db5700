import { useBrowserStorage } from './support/browser-storage';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { everybody, removePerson } from '$lib/core/people/people';
import { PRACTICE_DAYS, TRIES } from '$lib/core/people/tries';
import { changeSettings } from '$lib/core/settings/settings';
import { packAudio } from '$lib/engines/transcription/audio';
import { AUDIO, expireAudio } from '$lib/features/notes/audio';
import { NOTE, notesIn } from '$lib/features/notes/note';
import {
  discardQuestion,
  saveQuestion,
  QUESTIONS,
  questionsIn,
} from '$lib/features/notes/questions';
import { correctSegment, deleteSegment } from '$lib/features/notes/segments';
import { saveTypedNote } from '$lib/features/notes/typed-note';
import { formatElapsed } from '$lib/features/notes/wording';
import { logTry, triesOf } from '$lib/features/practice/log';
import { questionCardsFor } from '$lib/features/practice/cards/question-cards';
import { makeBackup, openFile, unlockBackup } from '$lib/features/your-data/backup/backup-file';
import { takeSnapshot } from '$lib/features/your-data/backup/contents';
import { firstChoices } from '$lib/features/your-data/restore/choices';
import { restore } from '$lib/features/your-data/restore/restore';
import { takeInventory } from '$lib/features/your-data/inventory';
import { jsonExport, markdownExport } from '$lib/features/your-data/exports/readable-export';
import { DAY_MS, dayOf } from '$lib/platform/time/day';
import { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';

const FIXTURE = readFileSync('tests/fixtures/backup/export-notes-1.json', 'utf8');
const TALK = 'sam/talk';
const RECORDED_AT = Date.parse('2026-03-02T09:00Z');

async function expireAudioAt(time) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(time);
  await expireAudio();
  clock.mockRestore();
}

const stored = () =>
  vault.records.entries
    .filter(({ kind, id }) => id && kind !== 'history')
    .map(({ kind, id }) => `${kind} ${id}`)
    .sort();
const questionsOn = (id) => questionsIn(vault.records).filter(({ source }) => source.id === id);
const answersOn = (id) => questionsOn(id).map(({ answer }) => answer);
const cardsOn = (id) =>
  questionCardsFor(everybody(), vault.records).filter((card) => card.id.startsWith(id));

useBrowserStorage();
beforeEach(async () => {
  const { records } = (await openFile(new Blob([FIXTURE]))).readable;
  await vault.create();
  await vault.commit((edit) => {
    restore(edit, records, firstChoices({ records }, edit));
    edit.put(AUDIO, packAudio(new Float32Array(1600).fill(0.25)), `${TALK}/1`);
  });
});

describe('audio', () => {
  it('goes after seven days, while text, questions and tries stay', async () => {
    const [before, note] = [stored(), vault.records.get(NOTE, TALK)];
    await expireAudioAt(RECORDED_AT + 7 * DAY_MS - 1);
    expect(stored()).toEqual(before);
    await expireAudioAt(RECORDED_AT + 7 * DAY_MS);
    expect(stored()).toEqual(before.filter((record) => record !== 'audio sam/talk/1'));
    expect(await vault.load(AUDIO, `${TALK}/1`)).toBeUndefined();
    expect(vault.records.get(NOTE, TALK)).toEqual(note);
    expect(triesOf(cardsOn(TALK)[0].id)).toHaveLength(1);
  });

  it.each([
    [1, 2, 0],
    [30, 29, 1],
    [7, -400, 0],
  ])('kept for %i days, %i days on, numbers %i', async (audioDays, later, left) => {
    await changeSettings({ audioDays });
    await expireAudioAt(RECORDED_AT + later * DAY_MS);
    expect(vault.records.ids(AUDIO)).toHaveLength(left);
  });

  it('goes when those present were told it would, even if the user then keeps sound for longer', async () => {
    const note = vault.records.get(NOTE, TALK);
    await vault.commit((edit) =>
      edit.put(NOTE, { ...note, yes: { ...note.yes, audioDays: 7 } }, TALK),
    );
    await changeSettings({ audioDays: 30 });
    await expireAudioAt(RECORDED_AT + 7 * DAY_MS);
    expect(vault.records.ids(AUDIO)).toEqual([]);
  });

  it('goes when a restore replaces its note', async () => {
    const file = new Edit((await takeSnapshot()).records.entries);
    file.removeAllUnder(TALK);
    const choices = { ...firstChoices({ records: file }, vault.records), goesBack: true };
    await vault.commit((edit) => restore(edit, file, choices));
    await expireAudioAt(RECORDED_AT);
    expect(stored()).toEqual(['note sam/typed', 'person sam']);
  });
});

describe('deleting', () => {
  it('a note takes its audio, questions and tries, and a late try brings nothing back', async () => {
    const [card] = cardsOn(TALK);
    await vault.commit((edit) => edit.removeAllUnder(TALK));
    await logTry(card, 'knew');
    expect(stored()).toEqual(['note sam/typed', 'person sam']);
  });

  it('a person takes every note, and one typed meanwhile is not stored', async () => {
    await removePerson('sam');
    await saveTypedNote('sam/late', 'Sam is moving to Leeds.');
    expect(stored()).toEqual([]);
  });

  it('a segment takes its audio and the questions that cite it', async () => {
    await deleteSegment(TALK, '1');
    expect(vault.records.get(QUESTIONS, TALK)).toEqual([]);
    expect([...vault.records.ids(AUDIO), ...vault.records.ids(TRIES)]).toEqual([]);
  });
});

describe('questions', () => {
  const ID = 'sam/new';
  const DOG = 'Sam has a dog called Biscuit.';

  it('that cite a missing segment are dropped', async () => {
    const stray = { id: 'x', prompt: 'Who?', answer: 'Nobody', cites: ['1', '9'], own: true };
    await saveQuestion(TALK, stray);
    expect(answersOn(TALK)).toEqual(['Lisbon']);
  });

  it('follow a corrected sentence, and keep their tries when it only moves', async () => {
    await saveTypedNote(ID, `${DOG} Sam is moving to Leeds.`);
    expect(answersOn(ID).sort()).toEqual(['Biscuit', 'Leeds']);
    for (const card of cardsOn(ID)) await logTry(card, 'knew');

    await saveTypedNote(ID, `Sam is moving to York.\n\n${DOG}`);
    const tries = cardsOn(ID).map(({ id, question }) => [question.answer, triesOf(id).length]);
    expect(Object.fromEntries(tries)).toEqual({ Biscuit: 1, York: 0 });
  });

  it('made from parts of a sentence by a release keep their tries, and an edit makes them whole', async () => {
    const text = 'He fears that she will move to Leeds and they will sell up in March';
    const part = (id, sentence, answer) => {
      return { id, prompt: `Fill the gap: “${sentence}”`, answer, cites: ['s'], own: false };
    };
    await vault.commit((edit) => {
      edit.put(NOTE, { kind: 'typed', at: 1, text, sentences: [{ id: 's', text }] }, ID);
      const parts = [
        part('a', 'He fears that she will move to ____', 'Leeds'),
        part('b', 'they will sell up in ____', 'March'),
      ];
      edit.put(QUESTIONS, parts, ID);
    });
    for (const card of cardsOn(ID)) await logTry(card, 'knew');

    await saveTypedNote(ID, `${text}.`);
    expect(cardsOn(ID).map(({ id, question }) => [question.prompt, triesOf(id).length])).toEqual([
      [`Fill the gap: “${text.replace('Leeds', '____')}.”`, 1],
      [`Fill the gap: “${text.replace('March', '____')}.”`, 1],
    ]);
  });

  describe('that the user has edited', () => {
    async function editQuestion(change) {
      await saveTypedNote(ID, 'Her daughter starts college in Pune.');
      await logTry(cardsOn(ID)[0], 'knew');
      await saveQuestion(ID, { ...questionsOn(ID)[0], own: true, ...change });
    }
    const triedAnswers = () =>
      cardsOn(ID).map(({ id, question }) => [question.answer, triesOf(id).length]);

    it('outlive a rewording, with their tries', async () => {
      await editQuestion({ prompt: 'Which city?' });
      await saveTypedNote(ID, 'Pune is where the girl will be studying, apparently.');
      expect(triedAnswers()).toEqual([['Pune', 1]]);
    });

    it('stop teaching an answer that was corrected, and wait to be checked', async () => {
      await editQuestion({ prompt: 'Which city?' });
      await saveTypedNote(ID, 'Her daughter starts college in Nashik.');
      expect(triedAnswers()).toEqual([['Nashik', 0]]);
      expect(vault.records.get(QUESTIONS, ID)[0]).toMatchObject({
        prompt: 'Which city?',
        state: 'outdated',
      });
    });

    it('start afresh when rewritten into another, and take no day from the week', async () => {
      await editQuestion({ prompt: 'Who starts college?', answer: 'her daughter' });
      expect(triedAnswers()).toEqual([['her daughter', 0]]);
      await discardQuestion(questionsOn(ID)[0]);
      expect(vault.records.get(PRACTICE_DAYS)).toEqual([dayOf()]);
    });
  });

  it('stay away after a one-word fix, and never number more than five', async () => {
    const towns = ['Leeds', 'Pune', 'Paris', 'Rome', 'Delhi', 'Tokyo', 'Goa', 'Berlin', 'Surat'];
    const noteOn = (some) =>
      some
        .map((town) =>
          `Her cousin is moving to ${town}.`.replace('cousin', `cousin ${towns.indexOf(town)}`),
        )
        .join(' ');
    await saveTypedNote(ID, noteOn(towns.slice(0, 5)));
    await discardQuestion(questionsOn(ID)[0]);
    await saveTypedNote(ID, noteOn(towns.slice(0, 5)).replace('moving', 'flying'));
    expect(answersOn(ID)).toEqual(towns.slice(1, 5));
    await saveTypedNote(ID, noteOn(towns.toReversed()));
    expect(answersOn(ID)).toHaveLength(5);
  });

  it("stay away once discarded, and the user's own outlive a correction", async () => {
    await saveTypedNote(ID, `${DOG} Sam is moving to Leeds.`);
    const about = (word) => questionsOn(ID).find(({ answer }) => answer === word);
    await discardQuestion(about('Biscuit'));
    await saveQuestion(ID, { ...about('Leeds'), prompt: 'Which city?', own: true });
    await saveTypedNote(ID, `${DOG} Sam is soon moving to Leeds.`);
    expect(questionsOn(ID)).toMatchObject([{ prompt: 'Which city?', answer: 'Leeds' }]);
  });
});

it("a corrected segment keeps its unchanged words' times, and is no longer in doubt", async () => {
  await correctSegment(TALK, '1', ' Off to  Lisburn. ');
  expect(vault.records.get(NOTE, TALK).segments[0].words).toEqual([
    { text: 'Off', start: 1, end: 1.5, confidence: 1 },
    { text: 'to', start: 1.5, end: 2, confidence: 1 },
    { text: 'Lisburn.', start: 2, end: 3, confidence: 1 },
  ]);
});

it.each([
  ['सैम मार्च में जयपुर जा रहा है।', 'जयपुर'],
  ['मैं मार्च में जयपुर जा रहा हूँ।', 'जयपुर'],
  ["I'm moving to Leeds in March.", 'Leeds'],
])('%s, typed from a recording, gives a question', async (text, answer) => {
  await correctSegment(TALK, '1', text);
  expect(answersOn(TALK)).toContain(answer);
});

it.each([
  [
    'backup',
    async (snapshot) =>
      unlockBackup((await openFile(await makeBackup(snapshot, 'four words'))).locked, 'four words'),
  ],
  ['JSON export', async (snapshot) => (await openFile(jsonExport(snapshot))).readable],
])('a %s brings back notes, questions and tries, and no audio', async (_, roundTrip) => {
  const contents = () => [notesIn(vault.records), questionsIn(vault.records), triesOf(`${TALK}/q`)];
  await saveTypedNote('sam/hindi', 'सैम मार्च में जयपुर जा रहा है।');
  const before = contents();
  const { records } = await roundTrip(await takeSnapshot());
  expect(records.ids(AUDIO)).toEqual([]);

  await removePerson('sam');
  const choices = { ...firstChoices({ records }, vault.records), actions: { sam: 'add' } };
  await vault.commit((edit) => restore(edit, records, choices));
  expect(contents()).toEqual(before);
});

it('a file is refused when a recording in it has no yes', async () => {
  const file = JSON.parse(FIXTURE);
  delete file.records.find(({ id }) => id === TALK).value.yes;
  await expect(openFile(new Blob([JSON.stringify(file)]))).rejects.toMatchObject({
    refusal: 'invalid',
  });
});

it('Your data counts them, and the Markdown keeps their text as text', async () => {
  const rows = await takeInventory(vault.records);
  expect(Object.fromEntries(rows.map(({ label, count }) => [label(), count]))).toMatchObject({
    'Conversation notes': 2,
    'Questions from notes': 1,
    'Parts of recorded sound': 1,
    'Other records': 0,
  });
  await saveTypedNote('sam/typed', 'One\n# two <b>');
  const text = await markdownExport(await takeSnapshot()).text();
  expect(text).toContain('- 0:01 Off to Lisbon.\n- Question: Where is Sam going? Answer: Lisbon');
  expect(text).toContain(String.raw`- Your note: One \# two \<b\>`);
});

it('times read as on a player', () => {
  expect([0, 7.9, 600, 3847].map(formatElapsed)).toEqual(['0:00', '0:07', '10:00', '1:04:07']);
});
