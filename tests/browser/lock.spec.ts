import { button, field, heading, tap } from '../support/journeys';
import { expect, test } from '../support/phone';
import { samples } from '../support/records';
import { seed } from '../support/seed';

const locked = (page) => heading(page, 'Halo is locked');

async function withLock(page) {
  await seed(page, samples(), 'app/settings/lock/');
  await field(page, 'New passcode').fill('café 42');

  await field(page, 'Type it again').fill('café 42');
  await tap(page, 'Set the passcode');
  await expect(page.getByText('The lock is on.')).toBeVisible();
}

async function enter(page, passcode) {
  await field(page, 'Passcode').fill(passcode);
  await tap(page, 'Unlock');
}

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
  await field(page, 'Passcode').fill('café 42');
  await page.keyboard.press('Enter');
  await expect(button(page, "Stop using the phone's lock")).toBeVisible();

  const otherTab = await context.newPage();
  await otherTab.goto('app/');
  await expect(locked(otherTab)).toBeVisible();
  expect(await otherTab.content()).not.toContain('Asha');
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
