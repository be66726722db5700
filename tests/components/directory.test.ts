/** The People screen, and Find on it. */
import { describe, expect, it, vi } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { describeWearing } from '$lib/core/people/day-plan';
import { everybody, findPerson } from '$lib/core/people/people';
import { dayOf } from '$lib/platform/time/day';
import { chosenSettings, draft, guests, typedNote, unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  button,
  dialog,
  heading,
  lacks,
  link,
  open,
  reads,
  rows,
  rowsInView,
  sees,
  shows,
  tap,
  text,
  textsOf,
} from './support/screen';

const names = () =>
  rows()
    .elements()
    .map((row) => row.querySelector('.name').textContent);
const box = () => page.getByRole('searchbox');
const find = (query) => box().fill(query);
const count = () => page.getByRole('status');
const question = (words) => page.getByRole('group', { name: words });

const tom = () =>
  unasked('Tom', {
    note: 'my plumber',
    groups: ['Street'],
    cues: { clothes: 'green parka', build: 'tall', beard: 'grey' },
  });

const pupil = (name, tappedTraits) => unasked(name, { groups: ['7B'], tappedTraits });
/** Only their glasses tell Ana from Bea. */
const pupils = () => [
  pupil('Ana', { hairColour: 'black', glasses: 'none' }),
  pupil('Bea', { hairColour: 'black', glasses: 'glasses' }),
  pupil('Cai', { hairColour: 'red' }),
  pupil('Dev', { hairColour: 'blonde' }),
  pupil('Eli', {}),
];

describe('People', () => {
  it('shows eight of 300 under the reminder or in a group, and keeps its filters in view', async () => {
    await open('/app/', guests(300));
    await sees(text('300 people are only on this device.'));
    await expect.poll(() => rowsInView().length).toBeGreaterThanOrEqual(8);
    await tap('Wedding');
    await sees(button('Describe them'));
    await expect.poll(() => rowsInView().length).toBeGreaterThanOrEqual(8);
    expect(rows().length, 'only the first rows are drawn').toBeLessThan(50);
    scrollTo(0, 900);
    for (const control of [box(), button('Wedding'), button('Add someone')])
      await expect.element(control).toBeInViewport();
  });

  it('says who each is and how they look, by taps too', async () => {
    await open('/app/', [tom(), pupil('Bea', { who: 'woman', glasses: 'glasses' })]);
    await shows(link('Tom'), /my plumber\s*Beard: grey · tall · green parka/);
    await shows(link('Bea'), /7B\s*Glasses · Woman/);
    await lacks(page.getByRole('button', { name: /Tom/ }));
  });

  it.each([{ pictureMenus: true }, { speed: 0.7 }])('reads a row aloud with %o', async (chosen) => {
    await open('/app/', [tom(), chosenSettings(chosen)]);
    await sees(page.getByRole('button', { name: /Tom/ }));
  });

  it('keeps a list and a link behind the one button that adds', async () => {
    await open('/app/', [tom()]);
    await tap('More ways to add');
    await sees(button('Paste a link', dialog()));
    await tap('Add a list');
    await sees(heading('Add a list'));
  });

  it('leads from a group to describing and seating it', async () => {
    await open('/app/', pupils());
    await tap('7B');
    await expect
      .element(button('Describe them'))
      .toHaveAttribute('href', '/app/describe/#group=7B');
    await expect.element(button('Seating plan')).toHaveAttribute('href', '/app/seats/#group=7B');
  });

  it('keeps the list beside a person on a laptop', async () => {
    await page.viewport(1280, 800);
    await open('/app/', [tom(), ...pupils()]);
    await tap('7B');
    await link('Ana').click();
    const list = page.getByRole('complementary', { name: 'People' });
    await list.getByRole('link', { name: /Bea/ }).click();
    await sees(heading('Bea'));
    await expect.element(list.getByRole('link', { name: /Bea/ })).toHaveAttribute('aria-current');
    expect(list.getByRole('listitem')).toHaveLength(5);
    await page.viewport(390, 844);
    await lacks(list);
    await sees(heading('Bea'));
  });
});

describe('Find', () => {
  it('tells two look-alikes apart by taps alone, hides nobody, and takes an answer back', async () => {
    await open('/app/', pupils());
    await tap('By look');
    await tap('Black hair', question('Hair colour?'));
    await shows(count(), '2 people found');
    await shows(link('Ana'), 'No glasses');
    await tap('Glasses', question('Glasses?'));
    await shows(count(), '1 person found');
    expect(names()[0]).toBe('Bea');
    expect(names()).toHaveLength(5);
    expect(document.activeElement, 'the focus is kept').not.toBe(document.body);

    await tap('Take back: Glasses');
    await sees(question('Glasses?'));
    await tap('Close Find');
    await expect.poll(names).toEqual(['Ana', 'Bea', 'Cai', 'Dev', 'Eli']);
    await sees(button('Add someone'));
  });

  it('asks within the chosen group, and moves on after "Not sure"', async () => {
    const strangers = ['man', 'woman'].flatMap((who) =>
      [1, 2, 3, 4, 5].map((at) => unasked(`${who} ${at}`, { id: who + at, tappedTraits: { who } })),
    );
    await open('/app/', [...pupils(), ...strangers]);
    await tap('By look');
    await sees(question('Man or woman?'));
    await tap('7B');
    await tap('Not sure', question('Hair colour?'));
    await expect.element(text('Glasses?')).toHaveAttribute('aria-live', 'polite');
  });

  it('stays shut while the focus only passes through its field', async () => {
    await open('/app/', pupils());
    await find('Ana');
    await shows(count(), '1 person found');
    await tap('Close Find');
    await box().click();
    await userEvent.tab();
    await sees(button('Add someone'));
    await lacks(button('Close Find'));
  });

  it('shows the traits that it read from the words, and one tap drops one', async () => {
    await open('/app/', [
      unasked('Ana', { cues: { hair: 'black hair', glasses: 'none' } }),
      unasked('Bea', { cues: { hair: 'black hair', glasses: 'round glasses' } }),
    ]);
    await find('black hair, glasses');
    await shows(count(), '1 person found');
    await tap('Take back: Glasses');
    await lacks(button('Take back: Glasses'));
    await expect.element(box()).toHaveValue('black hair, glasses');
  });

  it('says who a result is, what matched beyond the query, and the last talk', async () => {
    const notes = [typedNote('tom', 1, 'Keeps bees.'), typedNote('tom', 2, 'Off to Goa.')];
    await open('/app/', [tom(), ...notes]);
    await find('tall, parka, bee');
    await shows(link('Tom'), /my plumber.*green parka.*Keeps bees.*Last time: Off to Goa/s);
    expect(textsOf(rows())[0]).not.toMatch(/tall/i);
    expect([...document.querySelectorAll('mark')].map((one) => one.textContent)).toEqual([
      'parka',
      'bees',
    ]);
    await tap('Saw them today');
    await expect.poll(() => findPerson('tom').sawOn).toBe(dayOf());
    await sees(button('Anything changed?'));
  });

  it('shows which words matched, of somebody who matches only some', async () => {
    await open('/app/', [tom(), pupil('Uma', { glasses: 'glasses' })]);
    await find('tall, glasses');
    await shows(count(), 'Closest');
    await reads(link('Tom').getByRole('mark'), 'tall');
    await reads(link('Uma').getByRole('mark'), 'Glasses');
  });

  it("opens from the home screen's shortcut", async () => {
    const { shortcuts } = JSON.parse(await commands.readFile('static/manifest.webmanifest'));
    const { url } = shortcuts.find(({ name }) => name === 'Find');
    await open(`/${url}`, [tom()]);
    await expect.element(box()).toHaveFocus();
  });

  it("shows today's clothes in place of the usual ones, and finds by either", async () => {
    await open('/app/', [tom(), ...pupils()]);
    await describeWearing('tom', 'red kurta and a hat');
    for (const query of ['plumber', 'kurta', 'hat']) {
      await find(query);
      await shows(link('Tom'), 'Today: red kurta and a hat');
      await shows(count(), '1 person found');
      expect(textsOf(rows())[0]).not.toMatch(/parka/);
    }
    await find('parka');
    await shows(link('Tom'), /Today: red kurta.*green parka/s);
  });

  it('offers to save the words and taps as a new person, even when somebody fits', async () => {
    await open('/app/', [tom()]);
    await find('green parka');
    await shows(count(), '1 person found');
    await tap('Traits');
    await tap('Wheelchair', dialog());
    await tap('Done');
    await tap('New person');
    await expect.poll(everybody).toHaveLength(2);
    expect(everybody().find(({ id }) => id !== 'tom')).toMatchObject({
      cues: { clothes: 'green parka' },
      tappedTraits: { aid: 'wheelchair' },
    });
  });

  it('finds a draft, and leads back into adding it', async () => {
    await open('/app/', [tom(), draft('Tia', { clothes: 'yellow raincoat' })]);
    await find('yellow raincoat');
    await shows(rows().first(), /Tia\s*Not finished/);
    await expect.element(link('Tia')).toHaveAttribute('href', '/app/add/#tia');
  });

  it('points to a match outside the chosen group', async () => {
    await open('/app/', [tom(), ...pupils()]);
    await tap('7B');
    await find('plumber');
    await tap('1 found outside 7B');
    await reads(rows(), expect.stringContaining('Tom'));
  });

  it('takes dictation, once the user agrees', async () => {
    const microphone = { start: vi.fn(() => microphone.onstart()), abort() {} };
    vi.stubGlobal('SpeechRecognition', function () {
      return microphone;
    });
    await open('/app/', [tom(), ...pupils()]);
    await tap('Dictate: Find by what you noticed');
    await sees(dialog());
    expect(microphone.start).not.toHaveBeenCalled();
    await tap('Start dictation');
    await sees(text('Listening…'));
    microphone.onresult({ results: [[{ transcript: 'green parka' }]] });
    await reads(rows(), expect.stringContaining('Tom'));
  });

  it('keeps the words, the answers and the scroll through Back, from "Show this" too', async () => {
    await open('/app/', [...guests(60, { tappedTraits: { who: 'woman' } }), tom()]);
    await tap('By look');
    await tap('Woman');
    await find('cousin');
    await tap('Show this');
    await tap('Close');
    await shows(count(), '60 people found');

    // More rows are drawn as the end comes near.
    await expect.poll(() => (scrollTo(0, 700), scrollY)).toBe(700);
    await new Promise(requestAnimationFrame);
    rowsInView()[0].querySelector('a').click();
    await tap('Back');
    await expect.element(box()).toHaveValue('cousin');
    await expect.element(button('Take back: Woman')).toBeInTheDocument();
    await expect.poll(() => scrollY).toBe(700);
  });
});

auditStates({
  'many people': () => open('/app/', guests(40)).then(() => sees(rows().first())),
  'a question, an answer and results': async () => {
    await open('/app/', [...pupils(), typedNote('ana', 1, 'Plays the tabla.')]);
    await tap('By look');
    await tap('Black hair');
    await sees(text('2 people found'));
  },
});
