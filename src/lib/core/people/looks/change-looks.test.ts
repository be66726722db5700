import { useBrowserStorage } from '../../../../../tests/support/browser-storage';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { vault } from '$lib/platform/vault/vault.svelte';
import { blankCues, blankDetails } from '../details';
import { changeDraft, DRAFT, finishDraft } from '../drafts/draft';
import { findPerson, updatePerson } from '../people';
import { newPerson, PERSON } from '../person';
import { deleteEarlierLook, noteSighting, saveLooks } from './change-looks';

const [JANUARY, APRIL] = ['2026-01-10', '2026-04-20'];
const goTo = (day) => vi.setSystemTime(new Date(`${day}T12:00`));
const sam = () => findPerson('sam');
const typeHair = (...texts) =>
  Promise.all(texts.map((hair) => saveLooks('sam', { cues: { hair } })));
const tap = (tappedTraits) => saveLooks('sam', { tappedTraits });

useBrowserStorage();
afterEach(() => vi.useRealTimers());
beforeEach(async () => {
  goTo(JANUARY);
  await vault.create();
  const cues = { ...blankCues(), hair: 'blonde', clothes: 'green parka' };
  const tappedTraits = { glasses: 'glasses' };
  await vault.commit((edit) => changeDraft(edit, 'sam', { name: 'Sam', cues, tappedTraits }));
  await finishDraft('sam');
});

it('dates the cues and traits of somebody new', () => {
  expect(sam().lookDates).toEqual({
    cues: { hair: JANUARY, clothes: JANUARY },
    traits: { hairColour: JANUARY, glasses: JANUARY },
  });
});

it('keeps the old cue whole, however many keystrokes replace it', async () => {
  goTo(APRIL);
  for (const hair of ['blond', 'b', '', 'cur', 'curly']) await typeHair(hair);
  expect(sam().earlierLooks).toEqual([
    { until: APRIL, cues: { hair: 'blonde' }, traits: { hairColour: 'blonde' } },
  ]);
  expect(sam().lookDates).toEqual({
    cues: { hair: APRIL, clothes: JANUARY },
    traits: { hairForm: APRIL, glasses: JANUARY },
  });
});

it('keeps nothing of what is corrected on the day when it was set', async () => {
  await typeHair('curly');
  await tap({ glasses: 'none' });
  expect(sam().earlierLooks).toEqual([]);
});

it('keeps nothing of a change that is taken back', async () => {
  goTo(APRIL);
  await typeHair('curly');
  await tap({});
  await typeHair('Blonde');
  await tap({ glasses: 'glasses' });
  expect(sam().earlierLooks).toEqual([]);
});

it('keeps a tapped trait that changes, and not a misreading that a tap corrects', async () => {
  goTo(APRIL);
  await tap({ glasses: 'none', hairColour: 'grey' });
  expect(sam().earlierLooks).toEqual([{ until: APRIL, cues: {}, traits: { glasses: 'glasses' } }]);
  expect(sam().cues.hair).toBe('blonde');
});

it('keeps a look that changes on the day when it was confirmed', async () => {
  goTo(APRIL);
  await noteSighting('sam', { sawOn: APRIL, confirmed: APRIL });
  await saveLooks('sam', { cues: { clothes: 'suit' } });
  expect(sam().earlierLooks).toMatchObject([{ cues: { clothes: 'green parka' } }]);
});

it('keeps a cue that was stored with no date', async () => {
  const details = { ...blankDetails(), name: 'Sam', cues: { ...blankCues(), walk: 'quick' } };
  await vault.commit((edit) => edit.put(PERSON, newPerson('sam', details), 'sam'));
  await updatePerson('sam', { cues: blankCues() });
  expect(sam().earlierLooks).toEqual([{ until: JANUARY, cues: { walk: 'quick' }, traits: {} }]);
});

it('keeps every earlier look until the user deletes it', async () => {
  for (let year = 2030; year < 2055; year++) {
    goTo(`${year}-01-01`);
    await saveLooks('sam', { cues: { clothes: `coat of ${year}` } });
  }
  const coats = sam().earlierLooks.filter(({ cues }) => cues.clothes?.startsWith('coat of'));
  expect(coats).toHaveLength(24);
  await deleteEarlierLook('sam', sam().earlierLooks[0]);
  expect(sam().earlierLooks[0].cues).toEqual({ clothes: 'coat of 2052' });
});

it('saves taps that outrun the vault, and leaves alone what was changed elsewhere', async () => {
  const { cues, tappedTraits } = sam();
  await Promise.all([
    updatePerson('sam', {
      cues: { ...cues, walk: 'quick' },
      tappedTraits: { ...tappedTraits, aid: 'stick' },
    }),
    tap({ glasses: 'glasses', height: 'tall' }),
    tap({ height: 'tall' }),
    saveLooks('sam', { cues: { ...cues, voice: 'deep' } }),
  ]);
  expect(sam().tappedTraits).toEqual({ height: 'tall', aid: 'stick' });
  expect(sam().cues).toMatchObject({ walk: 'quick', voice: 'deep' });
});

it('keeps a draft that has only traits', async () => {
  await vault.commit((edit) => changeDraft(edit, 'new', { tappedTraits: { height: 'tall' } }));
  expect(vault.records.get(DRAFT, 'new').tappedTraits).toEqual({ height: 'tall' });
});
