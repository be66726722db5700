import { expect, it } from 'vitest';
import { render } from 'vitest-browser-svelte';
import { page } from 'vitest/browser';
import { blankCues, blankDetails } from '$lib/core/people/details';
import Avatar from '$lib/core/people/display/Avatar.svelte';
import { lacks, sees, text } from './support/screen';

const UNDESCRIBED = { ...blankDetails(), name: 'Asha Patel' };
const DESCRIBED = {
  ...UNDESCRIBED,
  cues: { ...blankCues(), hair: 'grey bun', clothes: 'red shawl' },
  tappedTraits: { glasses: 'glasses' },
};

it('stands alone with the traits as its text alternative', async () => {
  await render(Avatar, { person: DESCRIBED, large: true });
  await sees(page.getByRole('img', { name: 'Grey hair, Hair tied up, Glasses, red shawl' }));
  await lacks(text('AP'));
});

it('adds nothing to what a screen reader says of a row', async () => {
  const { container } = await render(Avatar, { person: DESCRIBED });
  expect(container.querySelector('svg').getBoundingClientRect().width).toBe(48);
  await lacks(page.getByRole('img'));
});

it('shows initials while nothing is known, unless the name is the answer', async () => {
  const { container, rerender } = await render(Avatar, { person: UNDESCRIBED });
  await sees(text('AP'));
  await rerender({ unnamed: true });
  expect(container.textContent.trim()).toBe('');
});
