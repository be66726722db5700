/** Today: its list, what each row shows, and what holds only until 05:00. */
import { describe, expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { changeTodaysList, planAt } from '$lib/core/people/day-plan';
import { everybody, findPerson } from '$lib/core/people/people';
import { nextEventEnd } from '$lib/core/settings/event-mode';
import { vault } from '$lib/platform/vault/vault.svelte';
import { guests, typedNote, unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  button,
  dialog,
  field,
  fill,
  lacks,
  link,
  open,
  savesDone,
  sees,
  setClock,
  shows,
  spoken,
  tap,
  text,
  tick,
} from './support/screen';

const row = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const isListed = (id) => findPerson(id).onTodaysList;

/** Somebody who was put on the list today. */
const listed = (record, plan) => [
  { ...record, value: { ...record.value, onTodaysList: true } },
  {
    kind: 'day-plan',
    id: record.id,
    value: { until: nextEventEnd(Date.now()), wearing: '', seat: null, ...plan },
  },
];

const greyMan = (name, voice) =>
  unasked(name, {
    tappedTraits: { who: 'man' },
    cues: { clothes: 'blue suit', hair: 'short grey', glasses: '', voice },
  });

/** Eight people, each with all that a row can hold. */
const fullRows = () =>
  'Al Bo Cy Di Ed Flo Gus Hal'
    .split(' ')
    .flatMap((name) => [
      ...listed(greyMan(name, `hums like ${name}`), { wearing: 'red tie' }),
      typedNote(
        name.toLowerCase(),
        1,
        'His daughter starts at the university in Leeds this autumn.',
      ),
    ]);

/** Moves the clock on, as a phone that wakes notices it. */
async function wakeAt(time) {
  await savesDone();
  setClock(time);
  document.dispatchEvent(new Event('visibilitychange'));
}

it('shows what separates look-alikes, and the last thing talked about', async () => {
  await open('/app/today/', [
    ...[greyMan('Mark', 'Irish accent'), greyMan('Mike', '')].flatMap((one) => listed(one)),
    ...listed(unasked('Ana', { clothes: 'red sari' })),
    greyMan('Matt', 'Welsh accent'),
    ...[typedNote('ana', 1, 'She had a cold.'), typedNote('ana', 2, 'She is moving to Pune.')],
  ]);
  await shows(row('Mark'), /Unlike Mike: .*Irish accent/);
  await shows(row('Mike'), 'Looks like Mark');
  await shows(row('Ana'), /red sari.*She is moving to Pune\./);
  await lacks(text('She had a cold.'));
});

it('gives first a difference that was noted of both', async () => {
  const man = (name, traits, clothes) =>
    listed(
      unasked(name, {
        tappedTraits: { who: 'man', ...traits },
        cues: { clothes, hair: 'short grey', glasses: '', voice: '' },
      }),
    );
  await open('/app/today/', [
    ...man('Mark', { height: 'tall' }, 'blue suit'),
    ...man('Mike', {}, 'red jumper'),
  ]);
  await shows(row('Mark'), 'Unlike Mike: blue suit, Tall');
});

it("shows both differences whole, and neither repeats today's clothes", async () => {
  const voice = 'a slow and very deep Glasgow accent';
  await open('/app/today/', [
    ...listed(greyMan('Mark-Anthony', voice), { wearing: 'red tie' }),
    ...listed(greyMan('Mike-Anthony', 'squeaky')),
  ]);
  await shows(row('Mark'), 'Today: red tie');
  const apart = row('Mark').element().querySelector('strong');
  expect(apart.textContent).toBe(`Voice: ${voice}`);
  expect(apart.getBoundingClientRect().right).toBeLessThanOrEqual(innerWidth);
});

it('keeps two as look-alikes once a difference between them is noted', async () => {
  const pupil = (name, tappedTraits) => listed(unasked(name, { tappedTraits }));
  const blonde = { who: 'woman', hairColour: 'blonde', hairLength: 'long' };
  const redhead = { hairColour: 'red', hairForm: 'curly' };
  await open('/app/today/', [
    ...pupil('Amy', { ...blonde, glasses: 'none' }),
    ...pupil('Cleo', { ...blonde, glasses: 'glasses' }),
    ...pupil('Ella', { ...redhead, height: 'tall' }),
    ...pupil('Eva', redhead),
  ]);
  await shows(row('Cleo'), 'Unlike Amy: Glasses');
  await shows(row('Ella'), 'Unlike Eva: Tall');
  await shows(row('Eva'), 'Looks like Ella');
});

it('pairs somebody with the look-alike whom Practice would, who shares their words too', async () => {
  const men = [greyMan('Al', 'squeaky'), greyMan('Bo', 'deep Welsh'), greyMan('Cy', 'soft Welsh')];
  await open(
    '/app/today/',
    men.flatMap((one) => listed(one)),
  );
  await shows(row('Cy'), 'Unlike Bo');
});

it('tells namesakes apart where they are picked', async () => {
  const sam = (id, more) => unasked('Sam', { id, note: 'my pupil', groups: ['7B'], ...more });
  await open('/app/today/', [
    ...[sam('a', { groups: ['8A'] }), sam('b', { tappedTraits: { height: 'tall' } })],
    ...[sam('c'), sam('d'), unasked('Tom', { note: 'my pupil' })],
  ]);
  await tap('Pick who you will see');
  const rows = dialog().getByRole('listitem');
  const texts = () => rows.elements().map(({ innerText }) => innerText.replace(/\s+/g, ' '));
  await expect
    .poll(() => texts().sort())
    .toEqual([...['1', '2', '8A', 'Tall'].map((own) => `Sam my pupil · ${own}`), 'Tom my pupil']);
});

it.each(['', '/hi', '/gu'])('clips no label on a small phone, at "%s/app/today/"', async (base) => {
  await page.viewport(360, 640);
  const expectWholeLabels = () => {
    for (const control of document.querySelectorAll('main .button')) {
      const words = document.createRange();
      words.selectNodeContents(control);
      const [inner, outer] = [words, control].map((one) => one.getBoundingClientRect());
      const overhangs = [outer.left - inner.left, inner.right - Math.min(outer.right, innerWidth)];
      expect(Math.max(...overhangs), control.textContent).toBeLessThanOrEqual(0);
    }
  };
  await open(`${base}/app/today/`, [unasked('Tom')]);
  await sees(page.getByRole('main').getByRole('button').last());
  await document.fonts.ready;
  expectWholeLabels();
  await changeTodaysList(['tom'], true);
  await sees(row('Tom'));
  expectWholeLabels();
});

it('draws only a screenful of a long list that is put on in one tap', async () => {
  await open('/app/today/', guests(200));
  await tap('Pick who you will see');
  await tap('Wedding', dialog());
  await tap('Done');
  await sees(button('Play in order'));
  expect(everybody().filter(({ onTodaysList }) => onTodaysList)).toHaveLength(200);
  expect(page.getByRole('main').getByRole('listitem').elements().length).toBe(20);
});

it('fits eight full rows, and all of its controls, on one screen', async () => {
  await open('/app/today/', fullRows());
  await shows(row('Hal'), 'Leeds');
  const boxOf = (locator) => locator.element().getBoundingClientRect();
  expect(boxOf(row('Hal')).bottom).toBeLessThanOrEqual(boxOf(button('Play in order')).top - 10);
  for (const name of ['Change', 'The room', 'Practise these'])
    expect(boxOf(button(name)).right).toBeLessThanOrEqual(innerWidth);
});

describe('"Wearing today"', () => {
  const tom = () => unasked('Tom', { clothes: 'green parka' });

  it('is shown and spoken in place of the usual clothes', async () => {
    await open('/app/today/', listed(tom(), { wearing: 'red tie' }));
    await tap('Play in order');
    await expect.poll(spoken).toEqual(['Tom.', 'red tie']);
    await row('Tom').click();
    await sees(field('Wearing today'));
    await lacks(text('green parka'));
  });

  it("stands in for them in People, and beside them on the person's page", async () => {
    await open('/app/', listed(tom(), { wearing: 'red tie' }));
    await shows(link('Tom'), 'red tie');
    await lacks(text('green parka'));
    await link('Tom').click();
    await shows(page.getByRole('main'), /Wearing today\s*red tie.*green parka/);
  });

  it('leaves an open screen at 05:00, when Halo offers to clear the list', async () => {
    setClock('2026-03-10T12:00');
    await open('/app/today/', listed(tom()));
    await row('Tom').click();
    await fill('Wearing today', 'red tie');
    await shows(row('Tom'), 'Today: red tie');

    await wakeAt('2026-03-11T05:01');
    await sees(text('This list is from an earlier day.'));
    await expect.element(field('Wearing today')).toHaveValue('');
    await shows(row('Tom'), 'green parka');
    await tap('Clear the list');
    await expect.poll(() => isListed('tom')).toBe(false);
  });
});

it("still warns of yesterday's people once somebody is added, and takes off only those", async () => {
  await open('/app/today/', [unasked('Tom', { onTodaysList: true }), unasked('Ana')]);
  await tap('Change');
  await tick('Ana');
  await tap('Done');
  await sees(text('1 person is on the list from an earlier day.'));
  await tap('Take them off');
  await expect.poll(() => ['tom', 'ana'].map(isListed)).toEqual([false, true]);
});

describe('unticking a group', () => {
  const member = (name, ...groups) => unasked(name, { groups });

  it('leaves somebody who is in another ticked group, with their seat and clothes', async () => {
    await open('/app/today/', [
      ...listed(member('Ana', 'Choir', 'Work'), { wearing: 'red tie', seat: 3 }),
      ...[member('Ben', 'Choir'), member('Cy', 'Work')].flatMap((one) => listed(one)),
    ]);
    await tap('Change');
    await tap('Choir', dialog());
    await expect.poll(() => ['ana', 'ben', 'cy'].map(isListed)).toEqual([true, false, true]);
    expect(planAt(vault.records, 'ana', Date.now())).toMatchObject({ wearing: 'red tie', seat: 3 });
  });

  it('takes off a smaller group within it, unless that was ticked too', async () => {
    await open('/app/today/', [member('Ana', 'Family', 'Wedding'), member('Ben', 'Wedding')]);
    await tap('Pick who you will see');
    async function expectAfterTapping(group, ana, ben) {
      await tap(group, dialog());
      await savesDone();
      expect(['ana', 'ben'].map(isListed)).toEqual([ana, ben]);
    }
    await expectAfterTapping('Wedding', true, true);
    await expectAfterTapping('Wedding', false, false);
    await expectAfterTapping('Family', true, false);
    await expectAfterTapping('Wedding', true, true);
    await expectAfterTapping('Family', true, true);
    await expectAfterTapping('Wedding', false, false);
  });
});

auditStates({
  'eight today': async () => {
    await open('/app/today/', [...fullRows(), ...guests(1, { onTodaysList: true })]);
    await row('Al').click();
    await sees(field('Wearing today'));
  },
});
