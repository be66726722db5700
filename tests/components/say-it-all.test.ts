import { expect, it } from 'vitest';
import { DRAFT } from '$lib/core/people/drafts/draft';
import { m } from '$lib/paraglide/messages';
import { vault } from '$lib/platform/vault/vault.svelte';
import { auditStates } from './support/audit';
import {
  button,
  field,
  fill,
  heading,
  lacks,
  open,
  pick,
  reopen,
  savesDone,
  sees,
  tap,
} from './support/screen';

const say = (words) => fill(m.sentence(), words);
const placeOf = (words) => field(`Where “${words}” goes`);
const holds = (locator, value) => expect.element(locator).toHaveValue(value);
const PARTY = 'Marcus, tall, from the gym. His wife Elena has red glasses.';

it('keeps a moved clause where the user put it, after a reload and an edit', async () => {
  await open('/app/add/');
  await say('Fiona, from the choir, keeps bees, moving to Leeds in March');
  await holds(placeOf('keeps bees'), 'aside');
  await pick('Where “keeps bees” goes', 'How you know them');
  await savesDone();
  await reopen();
  await holds(placeOf('keeps bees'), 'note');

  await say('Fiona, tall, from the choir, keeps honey bees, moving to Leeds in March');
  await holds(placeOf('keeps honey bees'), 'note');
  await tap('Continue');
  await holds(
    field('How you know them'),
    'from the choir, keeps honey bees (moving to Leeds in March)',
  );
  await tap('What Halo will say');
  await holds(field('What Halo will say'), 'Fiona, from the choir, keeps honey bees.');
});

it('picks the name with a tap, and files the clauses for that person', async () => {
  await open('/app/add/');
  await say('Anna has a plait, Peter has a beard');
  await holds(field('Name'), 'Anna');
  await tap('Peter');
  await holds(field('Name'), 'Peter');
  await holds(placeOf('Anna has a plait'), 'aside');
  await say('Anna has a plait, Peter has a big beard');
  await holds(field('Name'), 'Peter');
  await holds(placeOf('has a big beard'), 'beard');
});

it('shows a field that a clause makes too long, and goes no further', async () => {
  await open('/app/add/');
  await say(`Sam, wears a ${'very '.repeat(20)}long coat`);
  await tap('Continue');
  await expect.element(field('Clothes')).toHaveFocus();
});

it('takes words about several people to the list, and leaves no draft', async () => {
  await open('/app/add/');
  await say('Marcus, tall');
  await lacks(button('Add them as a list'));
  await say(PARTY);
  await tap('Add them as a list');
  await sees(button('Add 2 people'));
  history.back();
  await sees(heading('Add a list'));
  await holds(field(m.list_paste()), PARTY);
  expect(vault.records.all(DRAFT)).toEqual([]);
});

const saying = (words) => async () => {
  await open('/app/add/');
  await say(words);
  await sees(button(m.sentence_edit()));
  button(m.sentence_edit()).element().scrollIntoView({ block: 'center' });
};

auditStates({
  'filed clauses': saying("Um, Raj, Priya's husband, grey turban, no glasses, met at the temple"),
  'filed clauses in Hindi': saying('कमल, मेरे पड़ोसी, सफ़ेद कुर्ता, चश्मा नहीं लगाते'),
  'words about several people': saying(PARTY),
});
