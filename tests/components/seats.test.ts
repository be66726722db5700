/** The screen of a seating plan. */
import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { chosenSettings, guests, unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  button,
  dialog,
  field,
  goto,
  lacks,
  open,
  press,
  reopen,
  sees,
  setClock,
  tap,
  text,
} from './support/screen';

const CLASS = '/app/seats/#group=Class%207B';
const pupils = (count) => guests(count, { groups: ['Class 7B'] });
const seat = (row, number, who) => button(`Row ${row}, seat ${number}: ${who}`);

async function openFilled(count) {
  await open(CLASS, pupils(count));
  await tap('Fill the rest');
  await sees(button('Practise'));
}

it('seats names in the order they are tapped, fills the rest, and keeps a swap', async () => {
  await open(CLASS, pupils(28));
  await tap('Gita A.');
  await seat(3, 2, 'empty').click();
  await tap('Divya B.');
  await tap('Bela C.');
  await sees(seat(3, 3, 'Bela C.'));
  await tap('Fill the rest');
  await seat(1, 2, 'Anil A.').click();
  await seat(3, 2, 'Divya B.').click();
  await reopen();
  await sees(seat(1, 1, 'Gita A.'));
  await sees(seat(1, 2, 'Divya B.'));
  await sees(seat(3, 2, 'Anil A.'));
  await expect
    .element(button('Practise'))
    .toHaveAttribute('href', '/app/practice/#seats=Class%207B');
});

it('lets keys scroll a wide plan in Practice, only while it is wider than the screen', async () => {
  await open(CLASS, pupils(16));
  await tap('Layout');
  await field('Seats in a row').fill('8');
  await tap('Save');
  await tap('Fill the rest');
  await tap('Practise');
  await sees(button('Next'));
  const map = page.getByRole('group', { name: 'Seating plan' });
  await expect.element(map).toHaveAttribute('tabindex', '0');
  await page.viewport(1280, 800);
  await expect.element(map).not.toHaveAttribute('tabindex');
});

it("shows a card's seat beside it in Practice, when large text makes the plan a list", async () => {
  await page.viewport(320, 700);
  await open(CLASS, [...pupils(28), chosenSettings({ biggerText: true })]);
  await tap('Fill the rest');
  await tap('Practise');
  await expect.element(page.getByRole('region', { name: /^This is/ })).toBeInViewport();
  await expect.element(document.querySelector('.map [aria-current]')).toBeInViewport();
});

it('is arranged by the keyboard alone, and says each change', async () => {
  await open(CLASS, pupils(16));
  await sees(button('Anil A.'));
  button('Anil A.').element().focus();
  await press('Enter');
  await press('Enter');
  await sees(seat(1, 2, 'Anil B.'));
  seat(1, 1, 'Anil A.').element().focus();
  for (const key of ['Enter', 'ArrowDown', 'ArrowRight', 'Enter']) await press(key);
  await expect
    .element(page.getByRole('main').getByRole('status'))
    .toHaveTextContent('Row 2, seat 2: Anil A.. Row 1, seat 1: empty.');
  await press('Tab');
  expect(document.activeElement.closest('.map'), 'the seats are one stop').toBeNull();
});

it('names who would lose their seat before the layout changes, and then offers them one', async () => {
  await openFilled(14);
  await tap('Layout');
  await field('Rows').fill('3');
  await sees(text('These will need a new seat: Gita A. and Hemant A.'));
  await tap('Save', dialog());
  await sees(text('No seat is free for these people.'));
  await seat(1, 1, 'Anil A.').click();
  await tap('Gita');
  await sees(seat(1, 1, 'Gita A.'));
  await sees(button('Anil A.'));
});

it('tells two Sams apart, by name and in their seats', async () => {
  const sam = (id, clothes) => unasked('Sam', { id, clothes, onTodaysList: true });
  await open('/app/seats/#today', [sam('one', 'red tie'), sam('two', 'green parka')]);
  await tap('Sam (green parka)');
  await sees(button('Left side, seat 1: Sam, green parka'));
  await lacks(button('Sam (green parka)'));
});

it("clears today's seats at 05:00, and keeps a group's", async () => {
  setClock('2026-03-10T12:00');
  await open(CLASS, guests(2, { groups: ['Class 7B'], onTodaysList: true }));
  await tap('Bela');
  await sees(button('Left side, seat 1: Bela A.'));
  await goto('/app/seats/#today');
  await tap('Anil');
  await sees(button('Left side, seat 1: Anil A.'));

  setClock('2026-03-11T05:01');
  document.dispatchEvent(new Event('visibilitychange'));
  await sees(button('Left side, seat 1: empty'));
  await goto(CLASS);
  await sees(button('Left side, seat 1: Bela A.'));
});

it('says so when its group is gone', async () => {
  await open(CLASS, guests(2));
  await sees(text("This group isn't here any more."));
});

auditStates({
  'a class being seated': async () => {
    await open(CLASS, pupils(28));
    await tap('Gita A.');
    await sees(seat(1, 1, 'Gita A.'));
  },
});
