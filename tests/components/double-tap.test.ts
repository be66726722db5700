import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-svelte';
import TraitChips from '$lib/core/traits/TraitChips.svelte';
import { draft } from '../support/records';
import {
  button,
  dialog,
  doubleTap,
  field,
  heading,
  lacks,
  meetNewPeople,
  open,
  reads,
  savesDone,
  sees,
  tap,
  text,
  visit,
} from './support/screen';
import { nameSam, raj } from './support/whisper';

it('on "Wake the screen" wakes it, and touches nothing under it', async () => {
  await page.viewport(360, 640);
  await nameSam();
  await tap('Pocket mode');
  const clicked = [];
  document.querySelector('main').addEventListener('click', ({ target }) => clicked.push(target));
  await doubleTap(button('Wake the screen'), 0.75);
  await lacks(dialog());
  expect(clicked).toEqual([]);
});

it('turns one page of the tour, and accepts no promise unseen', async () => {
  await visit('/app/');
  await tap('Continue');
  await doubleTap(button('Continue'));
  await sees(button('I understand'));
  expect(await indexedDB.databases()).toEqual([]);

  await doubleTap(button('I understand'));
  await sees(heading('How can Halo help you better?'));
  expect(document.querySelectorAll(':checked')).toHaveLength(0);
});

it('opens no next answer in Practice', async () => {
  await open('/app/practice/#samples');
  await meetNewPeople();
  await doubleTap(button("I've thought, show me"));
  await doubleTap(button('I knew it'));
  await sees(text('Card 2 of 3'));
  await sees(field('Type their name'));
});

it('in a dialog stores one report, and takes no suggestion', async () => {
  await nameSam();
  await tap('Wrong person?');
  await doubleTap(button("That wasn't Sam"));
  await sees(text('Somebody was mistaken for Sam once.'));
  await sees(button('Use Careful strictness for Sam'));
  await sees(button('Hold Sam at “Could be”'));
});

it.each(['No', 'Not now'])(
  'on "%s" in a hand-over shows the other person nothing more',
  async (answer) => {
    await open('/app/add/#sam/yes', [draft('Sam'), raj()]);
    await tap('Hand the phone to Sam');
    await doubleTap(button(answer));
    await savesDone();
    await sees(button('I have my phone back'));
  },
);

it('flips a switch once', async () => {
  await open('/app/settings/');
  await doubleTap(field('Pause'));
  await savesDone();
  await expect.element(field('Pause')).toBeChecked();
});

it('on a trait sets it once, and leaves the chip beside it free for the next tap', async () => {
  await visit('/app/show/');
  await render(TraitChips, { read: {}, tapped: {} });
  await doubleTap(button('Woman'), 0.9);
  const neighbour = button('Short').element();
  const { left: clientX, top, height } = neighbour.getBoundingClientRect();
  const spot = { clientX: clientX + 12, clientY: top + height / 2 };
  document.documentElement.classList.add('just-tapped');
  expect(document.elementFromPoint(spot.clientX, spot.clientY)).toBe(neighbour);

  // A phone counts two quick taps that are close together as one double tap.
  neighbour.dispatchEvent(new MouseEvent('click', { ...spot, detail: 2, bubbles: true }));
  await reads(page.getByRole('button', { pressed: true }), 'Woman', 'Short');
});

it('still selects a word in a field', async () => {
  await open('/app/add/#sam/name', [draft('Sam')]);
  await doubleTap(field('Name'), 0.08);
  expect(field('Name').element()).toMatchObject({ selectionStart: 0, selectionEnd: 3 });
});
