/** Practice that tells people apart: new people, mix-ups, doubles and lists. */
import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { describeWearing } from '$lib/core/people/day-plan';
import { findPerson, removePerson } from '$lib/core/people/people';
import { triesOf } from '$lib/features/practice/log';
import { m } from '$lib/paraglide/messages';
import { switchLanguage } from '$lib/platform/i18n/navigation';
import { guests, unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  button,
  field,
  fill,
  goto,
  heading,
  lacks,
  meetNewPeople,
  open,
  pick,
  press,
  reads,
  region,
  reopen,
  sees,
  shows,
  spoken,
  tap,
  text,
} from './support/screen';

const card = () => region('Who is this?');
const main = () => page.getByRole('main');
const marks = () => page.getByRole('mark');

const inWords = (name, cues, more) =>
  unasked(name, { cues: { clothes: '', hair: '', glasses: '', voice: '', ...cues }, ...more });

/** Tries that the user knew, made these many days ago. */
const knew = (id, ...daysAgo) => ({
  kind: 'tries',
  id,
  value: daysAgo.map((days) => {
    const at = Date.now() - days * 86_400_000;
    return { at, day: new Date(at).toLocaleDateString('sv'), from: 'cues', rating: 'knew' };
  }),
});

const ALIKE = { hair: 'short brown', clothes: 'navy fleece' };
/** Only Mike is due. */
const MIKE_AND_MARK = () => [
  inWords('Mike', { ...ALIKE, voice: 'soft Scottish accent' }),
  inWords('Mark', { ...ALIKE, voice: 'soft Irish accent' }),
  knew('mike', 30),
  knew('mark', 0),
];

const GUESTS = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) =>
  unasked(name, { whereMet: 'Budget review', onTodaysList: true }),
);

async function start(records) {
  await open('/app/practice/', records);
  await tap('Start practising');
}

async function mixUp() {
  await start(MIKE_AND_MARK());
  await tap('Pick from a few names');
  await tap('Mark');
  await reads(marks(), 'Scottish', 'Irish');
}

async function know() {
  await tap("I've thought, show me");
  await tap('I knew it');
}

async function finishAfterMixUp() {
  await mixUp();
  await tap('Next');
  await shows(card(), 'Irish');
  await know();
  await shows(card(), 'Scottish');
  await know();
  await sees(heading('Look at these again'));
}

it('opens on who is new, with no count of days, and shows them before it asks', async () => {
  await open('/app/practice/', [inWords('Tom Brown', { clothes: 'brown coat' }, { id: 'tom' })]);
  await sees(heading('1 new person to learn'));
  await lacks(text('you practised this week'));
  await tap('Start practising');
  await shows(region('This is Tom Brown'), 'brown coat');
  await tap('Next');
  await shows(card(), 'brown coat');
  expect(main().element().innerHTML).not.toContain('Tom');
});

it('shows a mix-up side by side, keeps it, and ends the round on that pair', async () => {
  await finishAfterMixUp();
  await reads(page.getByRole('columnheader'), 'Mike', 'Mark');
  expect(triesOf('mike')[1]).toMatchObject({ rating: 'missed', takenFor: 'mark' });
  await tap('Done');
  await sees(heading('Nothing is due today'));
});

it('takes a typed name for a mix-up too, unless the user says that they were right', async () => {
  await start(MIKE_AND_MARK());
  await fill('Type their name', 'mark');
  await press('Enter');
  await reads(marks(), 'Scottish', 'Irish');
  await tap('I was right');
  await tap('I knew it');
  await sees(heading('Nothing is due today'));
  expect(triesOf('mike')[1]).not.toHaveProperty('takenFor');
});

it('has one speaker button, which reads the choices too', async () => {
  await start(MIKE_AND_MARK());
  await tap('Pick from a few names');
  await main()
    .getByRole('button', { name: /Read out|Hear/ })
    .click();
  await expect.poll(() => spoken().join(' ')).toMatch(/Scottish.*M(ike|ark).*M(ike|ark)/);
});

it('leaves out the clothes of somebody known until the answer', async () => {
  await start([inWords('Mike', ALIKE), knew('mike', 300, 200)]);
  await shows(card(), 'Without clothes or place');
  await expect.element(card()).not.toHaveTextContent('fleece');
  await tap("I've thought, show me");
  await shows(card(), 'navy fleece');
});

it("asks by today's clothes", async () => {
  await open('/app/', [inWords('Mike', ALIKE, { onTodaysList: true }), ...GUESTS]);
  await describeWearing('mike', 'yellow tie');
  await goto('/app/practice/#today');
  await shows(main(), '6 people on this list need a cue');
  await meetNewPeople();
  await shows(card(), 'yellow tie');
  await expect.element(card()).not.toHaveTextContent('fleece');
});

it.each(['#today', '#people=ann,bo,flo'])(
  'leads %s, with no cards, to "Describe them", and names nobody outside it',
  async (list) => {
    await open(`/app/practice/${list}`, [...GUESTS, ...MIKE_AND_MARK(), unasked('Zed')]);
    await expect.element(button('Describe them')).toHaveAttribute('href', `/app/describe/${list}`);
    await shows(main(), /Ann.*Flo/);
    await expect.element(main()).not.toHaveTextContent(/Mike|Zed|Practise anyway/);
    await goto('/app/practice/#group=Gone');
    await sees(text('Nobody is on this list.'));
  },
);

async function askForCue() {
  await start([
    inWords('Ann', { hair: 'grey' }),
    inWords('Bo', { hair: 'grey', voice: 'deep' }),
    knew('bo', 30),
  ]);
  await know();
  await sees(heading('What tells Ann from Bo?'));
}

it('asks for a cue where nothing tells two apart, and then practises it', async () => {
  await askForCue();
  await fill('Voice', 'deep');
  await tap('Save');
  await sees(text('All of that is true of Bo too.'));
  await pick('Or in your own words', 'Clothes');
  await fill('Clothes', 'red boots');
  await tap('Glasses');
  await tap('Save');
  await meetNewPeople();
  await shows(card(), /Glasses.*red boots/);
  expect(findPerson('ann').cues).toMatchObject({ hair: 'grey', voice: 'deep' });
});

it("lets no cue that it asks for replace the usual clothes with today's", async () => {
  await askForCue();
  const kinds = () => field('Or in your own words').element().textContent;
  expect(kinds()).toContain('Clothes');
  await describeWearing('bo', 'uniform');
  await describeWearing('ann', 'uniform');
  await expect.poll(kinds).not.toContain('Clothes');
});

it('keeps its place when the screen is opened afresh, and passes over somebody removed', async () => {
  await mixUp();
  await tap('Next');
  await shows(card(), 'Irish');
  await reopen();
  await shows(card(), 'Irish');
  await removePerson('mark');
  await shows(card(), 'Scottish');
});

it('words its error in the language on screen', async () => {
  await start(MIKE_AND_MARK());
  await tap('Check');
  await sees(text('Type a name, or think of it'));
  await switchLanguage('hi');
  await sees(text(m.practice_type_needed({}, { locale: 'hi' })));
});

it('words a relation on a card in the language on screen', async () => {
  await start([
    inWords('Mike', ALIKE, { relations: [{ is: 'husband', to: 'ann' }] }),
    inWords('Ann', { hair: 'long' }),
    knew('mike', 30),
    knew('ann', 0),
  ]);
  await shows(card(), 'Husband of Ann');
  await switchLanguage('hi');
  await shows(main(), 'पति');
});

it('keeps the name sign above the rating bar at 390×664', async () => {
  await page.viewport(390, 664);
  const cues = {
    ...ALIKE,
    glasses: 'round',
    voice: 'deep',
    build: 'tall',
    beard: 'goatee',
    walk: 'limps',
  };
  const more = { nameSign: 'M at the cheek', note: 'my neighbour', whereMet: 'The allotments' };
  await start([inWords('Mike', cues, more), knew('mike', 30)]);
  await sees(field('Type their name'));
  await tap("I've thought, show me");
  const boxOf = (locator) => locator.element().getBoundingClientRect();
  await sees(button('I knew it'));
  // There must be room for a recorded sign too, which is 144 px high and stands beside the words.
  const { top, bottom } = boxOf(text('M at the cheek'));
  expect(top).toBeGreaterThan(0);
  expect(bottom + 144).toBeLessThan(boxOf(button('I knew it')).top);
});

it('asks by seat for pupils with no cues, and after a mix-up for a cue that tells them apart', async () => {
  await open('/app/seats/#group=7B', guests(2, { groups: ['7B'], clothes: '' }));
  await tap('Fill the rest');
  await tap('Practise');
  await meetNewPeople();
  await sees(region('Who sits here?'));
  expect(main().element().innerHTML).not.toMatch(/Anil|Bela/);
  const isAnils = main().element().innerHTML.includes('Left side, seat 1: taken, this one');
  await shows(region('Who sits here?'), isAnils ? 'Left side, seat 1' : 'Right side, seat 1');
  const [right, wrong] = isAnils ? ['Anil A.', 'Bela A.'] : ['Bela A.', 'Anil A.'];
  await tap('Pick from a few names');
  await tap(wrong);
  await tap('Next');
  await sees(heading(`What tells ${right} from ${wrong}?`));
  expect(triesOf(isAnils ? 'guest-0' : 'guest-1')).toMatchObject([{ from: 'seat' }]);
});

auditStates({
  'a mix-up': mixUp,
  'asking for a cue': askForCue,
  "a round's end": finishAfterMixUp,
});
