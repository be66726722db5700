import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { m } from '$lib/paraglide/messages';
import { vault } from '$lib/platform/vault/vault.svelte';
import { axis } from '../support/readings';
import { faceOf, person, samples } from '../support/records';
import { auditStates, picture } from './support/audit';
import {
  button,
  field,
  fill,
  heading,
  lacks,
  meetNewPeople,
  open,
  press,
  reads,
  region,
  reopen,
  sees,
  setClock,
  shows,
  spoken,
  tap,
  text,
  textsOf,
  tick,
} from './support/screen';

const CUES = { Asha: 'in a bun', Raj: 'trimmed beard', Mei: 'black bob' };
const card = () => region('Who is this?');
const overview = () => text(/you practised this week/);

const ended = () => overview().or(heading('Look at these again'));

async function whoIsAsked() {
  await meetNewPeople();
  expect(document.querySelector('main').innerHTML).not.toMatch(/Asha|Raj|Mei/);
  return Object.keys(CUES).find((name) => textsOf(card())[0].includes(CUES[name]));
}

async function answer(typed) {
  await fill('Type their name', typed);
  await press('Enter');
}

/** Knows everybody but Raj. Gives the names that were asked. */
async function playRound() {
  const asked = new Set();
  do {
    const name = await whoIsAsked();
    asked.add(name);
    await answer({ Asha: ' આશા ', Mei: 'MEI', Raj: 'Nobody' }[name]);
    await shows(card(), name === 'Raj' ? 'You said' : "That's right");
    button(name === 'Raj' ? 'I missed it' : 'I knew it')
      .element()
      .focus();
    await press('Enter');
    await lacks(button('I missed it'));
    await sees(text(/The last card comes back on .*2026/));
    await sees(ended().or(field('Type their name')));
  } while (!ended().query());
  await reads(page.getByRole('main').getByRole('link'), expect.stringContaining('Raj'));
  await tap('Done');
  return [...asked].sort().join();
}

it('over three weeks brings a missed person back sooner', async () => {
  setClock('2026-03-02T05:00+05:30');
  await open('/app/practice/#samples');
  expect(await playRound()).toBe('Asha,Mei,Raj');
  await sees(heading('Nothing is due today'));
  await reads(region('Missed this week').getByRole('link'), expect.stringContaining('Raj'));

  for (const [day, asked, days] of [
    ['03', 'Raj', '2 days'],
    ['09', 'Asha,Mei,Raj', '1 day'],
    ['16', 'Raj', '1 day'],
  ]) {
    setClock(`2026-03-${day}T00:10+05:30`);
    await reopen();
    await tap('Start practising');
    expect(await playRound()).toBe(asked);
    await reads(overview(), `${days} you practised this week`);
  }

  setClock('2026-03-15T00:10+05:30');
  await reopen();
  await tap('Practise anyway');
  expect(await playRound()).toBe('Asha,Mei,Raj');
});

it('lets a name be picked, claimed as right, or thought of from a photo', async () => {
  setClock('2026-03-02T12:00+05:30');
  await open('/app/practice/');
  await tap('Practise with sample people');
  const name = await whoIsAsked();
  await shows(card(), 'Computer-generated sample');
  await tap('Pick from a few names');
  await tap(name);
  await tap('It took a while');

  await fill('Type their name', 'a nickname');
  await tap('Check');
  await tap('I was right');
  await tap('I knew it');
  await sees(text('Card 3 of 3'));
  await tap('Stop for now');
  await sees(heading('1 new person to learn'));
  await lacks(text('The next is due'));

  await page.getByRole('radio', { name: 'Photos' }).click();
  await tap('Start practising');
  await meetNewPeople();
  await expect.poll(() => card().element().querySelector('img')?.checkVisibility()).toBe(true);
  await expect.element(card()).not.toHaveTextContent(/Asha|Raj|Mei/);
  await tap("I've thought, show me");
  await shows(card(), /Asha|Raj|Mei/);
  await tap('I knew it');
  await sees(text('The last card comes back'));
});

async function pickRaj() {
  await open('/app/today/', samples());
  await tap('Pick who you will see');
  await tick('Raj');
}

it("Today plays the list's lines, cues and places in order", async () => {
  await pickRaj();
  await tap('Done');
  await tap('Play in order');
  await expect
    .poll(spoken)
    .toEqual([
      expect.stringMatching(/^Raj, /),
      'green parka, big laugh, trimmed beard, Man, Black hair, Short hair',
      'Where you met: The river path',
    ]);
});

async function ask() {
  await open('/app/practice/', [person('Sam', { clothes: 'green parka' })]);
  await tap('Start practising');
  await meetNewPeople();
}

async function nearMiss() {
  await ask();
  await answer('Pam');
  await shows(card(), 'Close. You said “Pam”');
}

it('leaves a near miss to the user', async () => {
  await nearMiss();
  await tap('I was right');
  await shows(card(), "That's right");
});

it('moves on to the new day when it is left open over midnight', async () => {
  setClock('2026-03-02T23:58+05:30');
  await ask();
  await tap("I've thought, show me");
  await tap('I missed it');
  await tap('Stop for now');
  await sees(heading('Nothing is due today'));
  setClock('2026-03-03T00:01+05:30');
  document.dispatchEvent(new Event('visibilitychange'));
  await sees(heading('1 person is due today'));
});

it.each([
  [390, 844],
  [360, 640],
])('keeps all three ratings above the tab bar in Gujarati, at %i×%i', async (width, height) => {
  await page.viewport(width, height);
  await open('/gu/app/practice/#samples');
  await meetNewPeople('gu');
  await tap(m.practice_show({}, { locale: 'gu' }));
  const ratings = page.getByRole('group', { name: m.practice_how({}, { locale: 'gu' }) });
  await sees(ratings);
  await picture(`ratings ${width}`);
  const tabs = page.getByRole('navigation').last().element().getBoundingClientRect();
  await expect.poll(() => ratings.element().getBoundingClientRect().bottom).toBeLessThan(tabs.top);
});

it('offers no "Play in order" with nobody to play, and ends event mode with the list', async () => {
  const sam = person('Sam', { onTodaysList: true, neverWhisper: true, face: faceOf(axis(1)) });
  await open('/app/today/', [sam, { kind: 'event-end', value: Date.now() + 1e6 }]);
  await expect.element(field('Only look for these people')).toBeChecked();
  await lacks(button('Play in order'));
  await tap('Change');
  await tick('Sam');
  await expect.poll(() => vault.records.entries.map(({ kind }) => kind)).not.toContain('event-end');
});

auditStates({
  'picking who you will see': pickRaj,
  "today's list": () => pickRaj().then(() => tap('Done')),
  'a question': () => ask().then(() => fill('Type their name', 'sam')),
  async 'an answer'() {
    await ask();
    await answer('sam');
    await sees(button('I knew it'));
  },
  async 'the next date'() {
    await ask();
    await answer('sam');
    await tap('I knew it');
    await sees(text('The last card comes back'));
  },
  'a near miss': nearMiss,
});
