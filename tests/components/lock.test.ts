import { expect, it, vi } from 'vitest';
import { samples } from '../support/records';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  caption,
  dialog,
  field,
  fill,
  goto,
  heading,
  lacks,
  link,
  open,
  reads,
  reopen,
  sees,
  setClock,
  shows,
  tap,
  text,
} from './support/screen';

const locked = () => heading('Halo is locked');

async function setPasscode(again = 'café 42') {
  await open('/app/settings/lock/', samples());
  await fill('New passcode', 'café 42');
  await fill('Type it again', again);
  await tap('Set the passcode');
}

async function withLock() {
  await setPasscode();
  await sees(text('The lock is on.'));
}

async function lockNow() {
  await withLock();
  await tap('Lock now');
  await sees(locked());
}

async function enter(passcode) {
  await fill('Passcode', passcode);
  await tap('Unlock');
}

async function forget() {
  await lockNow();
  await tap('I forgot my passcode');
  await sees(button('Wipe now'));
}

async function wipe() {
  await forget();
  await tap('Wipe now');
  await tap('Delete everything');
  await sees(heading('Everything is deleted'));
}

const minutesPass = (minutes) => setClock(Date.now() + minutes * 60_000);

it('needs the same passcode twice', async () => {
  await setPasscode('cafe 42');
  await sees(text('The two passcodes differ.'));
});

it('refuses wrong passcodes, slows down, and opens to the right one however it is composed', async () => {
  minutesPass(0);
  await lockNow();
  await goto('/app/');
  expect(document.body.innerHTML).not.toContain('Asha');
  for (const guess of ['1111', '2222', '3333']) {
    await enter(guess);
    await expect.element(field('Passcode')).toHaveValue('');
    await reads(alert(), "That isn't the passcode.");
  }
  await reopen();
  await enter('café 42');
  await shows(alert(), 'Wait 15 seconds');
  minutesPass(1);
  await enter('cafe\u0301 42');
  await sees(link('Asha'));
});

it('slows wrong tries down on a full phone too', async () => {
  minutesPass(0);
  await lockNow();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  for (const guess of ['1111', '2222', '3333']) {
    await enter(guess);
    await expect.element(field('Passcode')).toHaveValue('');
  }
  await reopen();
  await enter('4444');
  await shows(alert(), 'Wait 15 seconds');
});

it('locks when idle, but not in Whisper mode', async () => {
  await withLock();
  await tap('Whisper');
  await tap('Use the demo camera');
  await sees(caption());
  minutesPass(30);
  await tap('Language');
  await tap('Close');
  await tap('Leave Whisper mode');
  await sees(button('Settings'));

  minutesPass(6);
  document.dispatchEvent(new Event('visibilitychange'));
  await sees(locked());
  expect(document.body.innerHTML).not.toContain('Asha');
});

it.each([
  ['time has passed', () => minutesPass(6)],
  [
    'another tab locked it',
    () =>
      new Promise((resolve) => {
        new BroadcastChannel('halo-lock').onmessage = resolve;
        new BroadcastChannel('halo-lock').postMessage('lock');
      }),
  ],
])('draws nobody on the way back from Terms, when %s', async (_, meanwhile) => {
  await withLock();
  await goto('/terms/');
  await meanwhile();
  await goto('/app/');
  expect(document.body.innerHTML).not.toContain('Asha');
  await sees(locked());
});

it.each(['Turn the lock off', 'Change the passcode'])('"%s" needs the passcode', async (action) => {
  await withLock();
  await tap(action);
  await fill('Passcode', '1111');
  await tap(action, dialog());
  await shows(alert(), "That isn't the passcode.");
  await sees(text('The lock is on.'));
  await fill('Passcode', 'café 42');
  await tap(action, dialog());
  await sees(field('New passcode'));
});

it('says before and after an offline wipe that starting again needs a connection', async () => {
  await forget();
  const online = vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  await tap('Wipe now');
  await shows(dialog(), 'You are offline');
  await tap('Delete everything');
  await sees(text('Go online to start again'));
  await lacks(button('Start again'));
  online.mockRestore();
  dispatchEvent(new Event('online'));
  await sees(button('Start again'));
});

it('offers a wipe to whoever forgot the passcode', async () => {
  await wipe();
  expect([await indexedDB.databases(), await caches.keys(), localStorage.length]).toEqual([
    [],
    [],
    0,
  ]);
});

it("wipes a helper's cards from the tab, and leaves another app's data", async () => {
  sessionStorage.setItem('halo-cards', '{"cards":[{"name":"Wanda"}]}');
  sessionStorage.setItem('other-app', 'kept');
  await wipe();
  expect(['halo-cards', 'other-app'].map((key) => sessionStorage.getItem(key))).toEqual([
    null,
    'kept',
  ]);
  sessionStorage.removeItem('other-app');
});

auditStates({ 'the lock is on': withLock, 'a forgotten passcode': forget, wiped: wipe });
