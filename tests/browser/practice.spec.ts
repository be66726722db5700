import { button, field, firstRun, heading, tap } from '../support/journeys';
import { expect, test } from '../support/phone';

test.use({ timezoneId: 'Asia/Kolkata' });

const CUES = { Asha: 'red shawl', Raj: 'green parka', Mei: 'yellow jumper' };
const cardOn = (page) => page.getByRole('region', { name: 'Who is this?' });
const overviewOn = (page) => page.getByText(/you practised this week/);

async function whoIsAsked(page) {
  await expect(field(page, 'Type their name')).toBeVisible();
  expect(await page.locator('main').innerHTML()).not.toMatch(/Asha|Raj|Mei/);
  const text = await cardOn(page).innerText();
  return Object.keys(CUES).find((name) => text.includes(CUES[name]));
}

/** Knows everybody but Raj. Gives the names that were asked. */
async function playRound(page) {
  const asked = new Set();
  do {
    const name = await whoIsAsked(page);
    asked.add(name);
    await field(page, 'Type their name').fill({ Asha: ' ahsa ', Mei: 'MEI', Raj: 'Mei' }[name]);
    await page.keyboard.press('Enter');
    await expect(cardOn(page)).toContainText(name === 'Raj' ? 'You said' : "That's right");
    await button(page, name === 'Raj' ? 'I missed it' : 'I knew it').press('Enter');
    await expect(button(page, 'Continue')).toBeFocused();
    await expect(button(page, 'Continue')).toHaveAccessibleDescription(/Next on .*2026/);
    await page.keyboard.press('Enter');
    await expect(button(page, 'Continue')).toBeHidden();
    await expect(overviewOn(page).or(field(page, 'Type their name'))).toBeVisible();
  } while (!(await overviewOn(page).isVisible()));
  return [...asked].sort().join();
}

test('over three weeks a missed person comes back sooner, and no face model loads', async ({
  page,
  context,
}) => {
  const requested = [];
  context.on('request', (request) => requested.push(request.url()));
  await page.clock.setFixedTime('2026-03-02T05:00+05:30');
  await firstRun(page, { path: 'app/practice/#samples' });
  expect(await playRound(page)).toBe('Asha,Mei,Raj');
  await expect(heading(page, 'Nothing is due today')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Missed this week' }).getByRole('link')).toHaveText(
    [/Raj/],
  );

  for (const [day, asked, days] of [
    ['03', 'Raj', '2 days'],
    ['09', 'Asha,Mei,Raj', '1 day'],
    ['16', 'Raj', '1 day'],
  ]) {
    await page.clock.setFixedTime(`2026-03-${day}T00:10+05:30`);
    await page.reload();
    await tap(page, 'Start practising');
    expect(await playRound(page)).toBe(asked);
    await expect(overviewOn(page)).toHaveText(`${days} you practised this week`);
  }

  await page.clock.setFixedTime('2026-03-15T00:10+05:30');
  await page.reload();
  await tap(page, 'Practise anyway');
  expect(await playRound(page)).toBe('Asha,Mei,Raj');
  expect(requested.filter((url) => /\/models\/|\.wasm/.test(url))).toEqual([]);
});

test('a name can be picked, claimed as right, or thought of from a photo', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-02T12:00+05:30');
  await firstRun(page, { path: 'app/practice/' });
  await tap(page, 'Practise with sample people');
  await expect(cardOn(page)).toContainText('Computer-generated sample');
  const name = await whoIsAsked(page);
  await tap(page, 'Pick from a few names');
  await tap(page, name);
  await tap(page, 'It took a while');
  await tap(page, 'Continue');

  await field(page, 'Type their name').fill('a nickname');
  await tap(page, 'Check');
  await tap(page, 'I was right');
  await tap(page, 'I knew it');
  await expect(button(page, 'Continue')).toBeVisible();
  await tap(page, 'Stop for now');
  await expect(heading(page, '1 person is due today')).toBeVisible();

  await page.getByRole('radio', { name: 'Photos' }).press('Space');
  await tap(page, 'Start practising');
  await expect(cardOn(page).locator('img')).toBeVisible();
  await expect(cardOn(page)).not.toContainText(/Asha|Raj|Mei/);
  await button(page, "I've thought, show me").dblclick();
  await expect(cardOn(page)).toContainText(/Asha|Raj|Mei/);
  await tap(page, 'I knew it');
  await expect(button(page, 'Continue')).toBeVisible();
});
