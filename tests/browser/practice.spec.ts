import { button, heading, meetNewPeople, savesDone, spoken, tap } from '../support/journeys';
import { messagesIn } from '../support/messages';
import { expect, test } from '../support/phone';
import { guests, unasked } from '../support/records';
import { ENTER, startScreenReader } from '../support/screen-reader';
import { seed } from '../support/seed';

const cuesWith = (cues) => ({ clothes: '', hair: '', glasses: '', voice: '', ...cues });

test(
  'a class of 28 is seated, and practised by seat a week later, with a mix-up',
  { tag: '@full' },
  async ({ page }) => {
    const pupils = guests(28, { groups: ['Class 7B'] }).map((pupil, at) => {
      const cues = cuesWith({ hair: 'short black', clothes: 'blazer', voice: `accent no${at}` });
      return { ...pupil, value: { ...pupil.value, cues } };
    });
    const voiceOf = (name) => pupils.find(({ value }) => value.name === name).value.cues.voice;
    await page.clock.setSystemTime('2026-03-02T09:00');
    await seed(page, pupils, 'app/seats/#group=Class%207B');
    await tap(page, 'Fill the rest');
    await expect(button(page, 'Practise')).toBeVisible();
    await savesDone(page);

    await page.clock.setSystemTime('2026-03-09T09:00');
    await page.reload();
    await expect(page.getByRole('button', { name: /^Row \d, seat \d: \w+ [A-D]\.$/ })).toHaveCount(
      28,
    );
    await tap(page, 'Practise');
    await meetNewPeople(page);
    await page.reload();
    const card = page.getByRole('region', { name: 'Who sits here?' });
    const [voice] = (await card.innerText()).match(/accent no\d+/);
    await expect(page.locator('main')).not.toContainText(/\w+ [A-D]\./);

    await tap(page, 'Pick from a few names');
    const choices = page.getByRole('group', { name: 'Pick from a few names' }).getByRole('button');
    const names = (await choices.allInnerTexts()).map((name) => name.trim());
    const right = names.find((name) => voiceOf(name) === voice);
    const wrong = names.find((name) => name !== right);
    await tap(page, wrong);
    await expect(card.getByRole('columnheader')).toContainText([right, wrong]);
    await expect(card.getByRole('mark')).toHaveText(
      [right, wrong].map((name) => voiceOf(name).replace('accent ', '')),
    );
    await expect(card).toContainText('Both: Black hair · Short hair · blazer');
    await tap(page, 'Next');
    await expect(page.getByText('The last card comes back on 10 March 2026')).toBeVisible();
  },
);

test('a round in Gujarati, by keyboard and screen reader', { tag: '@full' }, async ({ page }) => {
  const gu = messagesIn('gu');
  const VOICES = { હેતલ: 'ધીમો અવાજ', મીતા: 'ઘેરો અવાજ' };
  const people = Object.entries(VOICES).map(([name, voice], at) =>
    unasked(name, { id: `person-${at}`, cues: cuesWith({ hair: 'લાંબા વાળ', voice }) }),
  );
  await seed(page, people, 'gu/app/practice/');
  await expect(button(page, gu.practice_start)).toBeVisible();
  const { heard, use } = await startScreenReader(page);
  const asked = `region, ${gu.practice_who}`;
  const whoIsAsked = async () => {
    const clues = await page.getByRole('region', { name: gu.practice_who }).innerText();
    return Object.keys(VOICES).find((name) => clues.includes(VOICES[name]));
  };
  async function know(then) {
    const name = await whoIsAsked();
    await use(`textbox, ${gu.practice_type}`, name + ENTER, `group, ${gu.practice_right} ${name}`);
    await use(`button, ${gu.practice_knew}`, ENTER, then);
  }

  await use(`button, ${gu.practice_start}`, ENTER, 'region, આ ');
  await use(`button, ${gu.practice_next}`, ENTER, 'region, આ ');
  await use(`button, ${gu.practice_next}`, ENTER, asked);
  expect((await heard()).join()).not.toMatch(/હેતલ|મીતા/);

  const right = await whoIsAsked();
  const wrong = Object.keys(VOICES).find((name) => name !== right);
  await use(`button, ${gu.practice_pick}`, ENTER, `group, ${gu.practice_pick}`);
  await use(
    `button, ${wrong}`,
    ENTER,
    `${gu.practice_you_said.replace('{answer}', wrong)} ${right}`,
  );
  await expect(async () => {
    await page.evaluate(() => window.reader.next());
    expect((await heard()).join()).toMatch(/ધીમો.*ઘેરો|ઘેરો.*ધીમો/);
  }).toPass({ intervals: [0] });
  await use(`button, ${gu.practice_next}`, ENTER, asked);

  // The other card, and then both once more.
  for (const then of [asked, asked, `heading, ${gu.practice_look_again}`]) await know(then);
  await use(`button, ${gu.done}`, ENTER, `heading, ${gu.practice_title}`);
  await expect(heading(page, gu.practice_none_due)).toBeVisible();
  expect(await spoken(page), "Halo's own voice").toEqual([]);
});
