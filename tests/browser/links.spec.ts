import { audit } from '../support/audit';
import { beginAdding, button, field, heading, openLive, savesDone, tap } from '../support/journeys';
import { expect, show, storesInUse, test } from '../support/phone';
import { seed } from '../support/seed';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
test.use(CLIPBOARD);

async function copy(page) {
  await tap(page, 'Copy');
  await expect(page.getByText('Copied, and ready to paste.')).toBeVisible();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  return { message, url: message.split('\n').at(-1) };
}

async function askByLink(page) {
  await tap(page, 'Ask by link or QR code');
  const { url } = await copy(page);
  await tap(page, 'Done');
  await savesDone(page);
  return url;
}

async function answer(page, url, reply) {
  await page.goto(url);
  if (reply === 'I agree') await page.getByRole('checkbox').last().check();
  await tap(page, reply);
}

async function paste(page, text) {
  await savesDone(page);
  await page.goto('app/receive/');
  await field(page, 'Paste a link').fill(text);
  await tap(page, 'Open the link');
}

/** Holds one phone's screen before the other's camera. */
async function scan(page, otherPhone) {
  await tap(otherPhone, 'Show QR code');
  const picture = await otherPhone.getByRole('img', { name: 'QR code of the link' }).screenshot();
  await savesDone(page);
  await page.goto('app/receive/');
  await show(page, [{ url: `data:image/png;base64,${picture.toString('base64')}`, size: 0.9 }]);
  await tap(page, 'Scan a code');
}

/** Everything that the pages ask of the network. */
function traffic(...pages) {
  const requests = [];
  for (const page of pages) page.context().on('request', (request) => requests.push(request));
  return requests;
}

/** Only plain GETs of the site's own files: there is nowhere for a payload to ride. */
async function expectNoPayload(requests, ...urls) {
  const sent = requests.filter((request) => request.url().startsWith('http'));
  expect(sent.length).toBeGreaterThan(0);
  for (const request of sent) {
    const { pathname, search } = new URL(request.url());
    expect([request.method(), search, request.postData()]).toEqual(['GET', '', null]);
    const said = pathname + JSON.stringify(request.headers());
    for (const url of urls) expect(said).not.toContain(url.split('#')[1].slice(5, 20));
  }
}

test(
  'two requests wait at once; a yes comes back by link and a no by QR code',
  { tag: '@full' },
  async ({ page, anotherPhone }) => {
    const other = await anotherPhone(CLIPBOARD);
    const requests = traffic(page, other);
    const name = 'सैम <b>*=1+1';
    await seed(page);
    await beginAdding(page, name, { note: 'my neighbour' });
    await tap(page, 'Ask by link or QR code');
    await field(page, 'Your message').fill('May I?');
    const asked = await copy(page);
    expect(asked.message).toBe(`May I?\n${asked.url}`);
    await savesDone(page);
    await page.reload();
    await expect(page.getByText(`Waiting for ${name}'s answer`)).toBeVisible();
    await page.goto('app/');
    await beginAdding(page, 'Mina', { child: true });
    const askedOfGuardian = await askByLink(page);

    await other.goto(`${asked.url}.`);
    await expect(other.locator('blockquote')).toContainText(`${name}, your neighbour.`);
    await expect(button(other, 'I agree')).toBeDisabled();
    await audit(other, 'consent question');
    await field(other, `I'm ${name}, and I agree`).check();
    await tap(other, 'I agree');
    const yes = await copy(other);
    await audit(other, 'consent answered');

    await paste(page, yes.url.slice(0, -9));
    await expect(page.getByText('This link is incomplete')).toBeVisible();
    await paste(page, `Sure!\n${yes.url.slice(0, -9)}\n${yes.url.slice(-9)}. See you`);
    await expect(heading(page, `${name} said yes`)).toBeVisible();
    await audit(page, 'received answer');
    await tap(page, 'हिन्दी');
    await expect(heading(page, `${name} ने हाँ कहा`)).toBeVisible();
    await tap(page, 'English');
    await tap(page, 'Continue');
    await expect(page).toHaveURL(/\/photos$/);
    await page.goto(yes.url);
    await expect(page.getByRole('alert')).toContainText('already answered');
    await expect(button(page, 'Continue')).toBeVisible();

    await other.goto(askedOfGuardian);
    await expect(field(other, "I'm Mina's parent or guardian, and I agree")).not.toBeChecked();
    await tap(other, 'No');
    await scan(page, other);
    await expect(heading(page, "Mina's parent or guardian said no")).toBeVisible();
    await tap(page, 'Back to People');
    await expect(page.getByText(name).first()).toBeVisible();
    await expect(page.getByText('Mina')).toBeHidden();

    await other.goto(yes.url);
    await expect(heading(other, 'Copy this link into your Halo')).toBeVisible();
    expect((await copy(other)).url).toBe(yes.url);
    expect(await storesInUse(other)).toEqual([]);
    await expectNoPayload(requests, asked.url, askedOfGuardian, yes.url);
  },
);

test('a yes by QR code waits out a hand-over, and a no by link deletes the draft', async ({
  page,
  anotherPhone,
}) => {
  const other = await anotherPhone(CLIPBOARD);
  await seed(page);
  await beginAdding(page, 'Sam');
  await answer(other, await askByLink(page), 'I agree');
  const yes = await copy(other);

  await page.goto('app/');
  await beginAdding(page, 'Raj');
  const askedOfRaj = await askByLink(page);
  await tap(page, 'Hand the phone to Raj');
  await expect(button(page, 'Not now')).toBeVisible();
  await page.goto(yes.url);
  await expect(heading(page, 'Raj, may Halo recognise you?')).toBeVisible();
  await expect(page.getByText('Sam')).toBeHidden();
  await tap(page, 'Not now');
  await tap(page, 'I have my phone back');
  await expect(page.getByText("Waiting for Raj's answer")).toBeVisible();

  await scan(page, other);
  await expect(heading(page, 'Sam said yes')).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => camera.tracks.map((track) => track.readyState)))
    .toEqual(['ended']);

  await answer(other, askedOfRaj, 'No');
  await page.goto((await copy(other)).url);
  await expect(page.getByText('Everything about Raj is deleted')).toBeVisible();
});

test(
  "a helper's cards come back by QR code and by link, and add nobody",
  { tag: '@full' },
  async ({ page, anotherPhone }) => {
    const helper = await anotherPhone({ ...CLIPBOARD, colorScheme: 'dark' });
    const requests = traffic(page, helper);
    const helpersRequests = traffic(helper);
    await seed(page, [], 'app/receive/');
    await tap(page, 'Language');
    await tap(page, 'ગુજરાતી');
    await tap(page, 'કૉપિ કરો');
    await expect(page.getByRole('status').filter({ hasText: 'કૉપિ' })).toBeVisible();
    await openLive(
      helper,
      (await page.evaluate(() => navigator.clipboard.readText())).split('\n')[1],
    );
    await tap(page, 'ભાષા');
    await tap(page, 'English');
    await field(helper, 'નામ').fill('મીરા 🌼');
    await tap(helper, 'English');
    await expect(helper.getByText('The person you describe may read this')).toBeVisible();
    await field(helper, 'Relation').fill('your <i>cousin</i>');
    await tap(helper, 'Finish card');
    await tap(helper, 'Write another card');
    await field(helper, 'Clothes').fill('green parka');
    await tap(helper, 'Finish card');
    await expect(field(helper, 'Name')).toBeFocused();
    await field(helper, 'Name').fill('Raj');
    await tap(helper, 'Finish card');
    const { message, url } = await copy(helper);

    await scan(page, helper);
    await expect(heading(page, '2 cards from your helper')).toBeVisible();
    await audit(page, 'received cards');
    await audit(helper, 'helper with a code');
    await tap(page, 'Start adding મીરા 🌼');
    await expect(field(page, 'How you know them')).toHaveValue('your <i>cousin</i>');
    await tap(page, 'Continue');
    await expect(page).toHaveURL(/note$/);
    await page.goto(page.url().replace(/note$/, 'cues'));
    await expect(heading(page, 'Their yes')).toBeVisible();
    await tap(page, 'They already said yes');
    await tap(page, 'Record their yes');
    await expect(page.getByText('You have a yes for મીરા 🌼')).toBeVisible();

    await paste(page, message);
    await expect(page.getByText('You have already used this card')).toHaveCount(1);
    await page.goto('app/receive/');
    await expect(page.getByText('green parka')).toBeVisible();
    await tap(page, 'Start adding Raj');
    await expect(field(page, 'Name')).toHaveValue('Raj');

    await test.step("a link in Gujarati leaves the user's language alone, even with its # encoded", async () => {
      await page.goto(url.replace('/app/', '/gu/app/').replace('#', '%23'));
      await expect(heading(page, '2 cards from your helper')).toBeVisible();
      await page.goto('app/');
      await expect(heading(page, 'People')).toBeVisible();
    });
    expect(await storesInUse(helper)).toEqual(['halo-cards']);
    expect(helpersRequests.map((request) => request.url()).join()).not.toMatch(
      /worker|models|wasm/,
    );
    await expectNoPayload(
      requests.filter((request) => !request.url().includes('%23')),
      url,
    );
  },
);
