import { button, caption, field, firstRun, heading, tap } from '../support/journeys';
import { expect, storesInUse, test } from '../support/phone';

const locked = (page) => heading(page, 'Halo is locked');

async function withLock(page) {
  await firstRun(page);
  await tap(page, 'Try with sample people');
  await tap(page, 'Settings');
  await page.getByRole('link', { name: /^Lock/ }).click();
  await field(page, 'New passcode').fill('café 42');
  await field(page, 'Type it again').fill('cafe 42');
  await tap(page, 'Set the passcode');
  await expect(page.getByText('The two passcodes differ.')).toBeVisible();
  await field(page, 'Type it again').fill('café 42');
  await tap(page, 'Set the passcode');
  await expect(page.getByText('The lock is on.')).toBeVisible();
}

async function enter(page, passcode) {
  await field(page, 'Passcode').fill(passcode);
  await tap(page, 'Unlock');
}

test('wrong passcodes are refused and slow down; it locks when idle, but not in Whisper mode', async ({
  page,
}) => {
  let now = Date.now();
  const minutesPass = (minutes) => page.clock.setFixedTime((now += minutes * 60_000));
  await minutesPass(0);
  await withLock(page);
  await page.goto('app/');
  await expect(locked(page)).toBeVisible();
  expect(await page.content()).not.toContain('Asha');

  for (const guess of ['1111', '2222', '3333']) {
    await enter(page, guess);
    await expect(field(page, 'Passcode')).toBeEmpty();
    await expect(page.getByRole('alert')).toHaveText("That isn't the passcode.");
  }
  await page.reload();
  await enter(page, 'café 42');
  await expect(page.getByRole('alert')).toContainText('Wait 15 seconds');
  await minutesPass(1);
  await enter(page, 'cafe\u0301 42');
  await expect(page.getByRole('link', { name: 'Asha' })).toBeVisible();

  await tap(page, 'Whisper');
  await expect(caption(page)).toBeVisible();
  await minutesPass(30);
  await tap(page, 'Who was that?');
  await tap(page, 'Close');
  await tap(page, 'Leave Whisper mode');
  await expect(page.getByRole('link', { name: 'Asha' })).toBeVisible();

  await minutesPass(6);
  await expect(locked(page)).toBeVisible();
  expect(await page.content()).not.toContain('Asha');

  await tap(page, 'I forgot my passcode');
  await tap(page, 'Wipe now');
  await tap(page, 'Delete everything');
  await expect(heading(page, 'Everything is deleted')).toBeVisible();
  expect(await storesInUse(page)).toEqual([]);
});

test("the phone's own lock opens Halo only with a good signature from a verified user", async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  const { authenticatorId } = await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await withLock(page);
  await tap(page, "Also open with the phone's lock");
  await expect(button(page, "Stop using the phone's lock")).toBeVisible();

  const otherTab = await context.newPage();
  await otherTab.goto('app/');
  await enter(otherTab, 'café 42');
  await expect(otherTab.getByRole('link', { name: 'Asha' })).toBeVisible();
  await tap(page, 'Lock now');
  await expect(locked(otherTab)).toBeVisible();
  await otherTab.close();

  for (const fault of [{ isBogusSignature: true }, { isBadUV: true }]) {
    await page.reload();
    await devtools.send('WebAuthn.setResponseOverrideBits', { authenticatorId, ...fault });
    await tap(page, "Use the phone's lock");
    await expect(page.getByRole('alert')).toContainText("didn't confirm");
  }
  await devtools.send('WebAuthn.setResponseOverrideBits', { authenticatorId });
  await tap(page, "Use the phone's lock");
  await expect(page.getByText('The lock is on.')).toBeVisible();
});
