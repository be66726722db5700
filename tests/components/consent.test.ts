import { describe, expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { routeFor } from '$lib/core/links/codec';
import { blankDetails } from '$lib/core/people/details';
import { findPerson } from '$lib/core/people/people';
import { recordNo } from '$lib/features/consent/answers';
import { spareCards } from '$lib/features/helper/cards';
import { m } from '$lib/paraglide/messages';
import { Vault, vault } from '$lib/platform/vault/vault.svelte';
import { axis } from '../support/readings';
import { chosenSettings, draft, faceOf, person } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  button,
  dialog,
  field,
  fill,
  framesPass,
  goto,
  heading,
  lacks,
  link,
  open,
  pick,
  region,
  savesDone,
  sees,
  spoken,
  tap,
  text,
  tick,
} from './support/screen';

const omar = (more) => person('Omar', { note: 'your dentist', face: faceOf(axis(1)), ...more });
const card = (name, letter) => ({
  token: letter.repeat(12),
  name,
  note: '',
  whereMet: '',
  cues: blankDetails().cues,
  tappedTraits: {},
  relation: null,
});
const CARDS = routeFor({ kind: 'cards', cards: [card('Arjun', 'A'), card('Bela', 'B')] });

async function noByHand(...others) {
  await open('/app/person/ask/#omar', [omar(), ...others]);
  await tap('Hand the phone to Omar');
  await tap('No');
  await sees(text("Halo won't recognise you"));
  await tap('I have my phone back');
  await sees(text("Halo won't recognise Omar"));
}

async function unplacedNo() {
  await open(routeFor({ kind: 'answer', token: 'AAAAAAAAAAAA', yes: false }), [omar()]);
  await pick('Who sent it?', 'omar');
}

it('after a No by hand-over, names nobody and deletes only what the user confirms', async () => {
  await noByHand(person('Ana', { face: faceOf(axis(2)) }));
  show(face(axis(1)));
  await tap('Whisper');
  await framesPass(25);
  await lacks(text(/Omar/));
  expect(spoken()).toEqual([]);

  await goto('/app/person/#omar');
  await tap('Delete their photos');
  await tap('Delete their photos', dialog());
  await sees(text('It keeps only your own words'));
  expect(findPerson('omar')).toMatchObject({ note: 'your dentist', face: null });
});

it('lets the user say who sent a No whose request an earlier release had dropped', async () => {
  await unplacedNo();
  await tap('Record their No');
  await tap('Record their No', dialog());
  await sees(heading('Omar said no'));
});

it('lets a No count again when it is sent after a later yes', async () => {
  const token = 'AAAAAAAAAAAA';
  const value = { id: 'omar', token, terms: null, answer: 'no' };
  const request = { kind: 'consent-request', id: `omar/${token}`, value };
  await open(routeFor({ kind: 'answer', token, yes: false }), [omar(), request]);
  await sees(text('they have said yes since'));
  expect(findPerson('omar').saidNoOn).toBeNull();
  await tap('Record their No');
  await tap('Record their No', dialog());
  await sees(text("Halo won't recognise Omar"));
});

it("doesn't pass Ben's yes on to Victor", async () => {
  await open('/app/add/#ben/name', [draft('Ben', { agreed: true })]);
  await fill('Name', 'Victor');
  await tap('Continue');
  await tap('Continue');
  await sees(text('The yes was for “Ben”'));
  await sees(button('Hand the phone to Victor'));
});

describe('editing somebody who agreed', () => {
  it('leaves their line alone when only a cue changes', async () => {
    const line = { text: 'This is Omar, your dentist.', style: 'full', edited: false };
    await open('/app/person/edit/#omar', [omar({ line, whereMet: 'the clinic' })]);
    await tap('More cues');
    await fill('Hair', 'grey');
    await tap('Save');
    await sees(heading('Omar'));
    expect(findPerson('omar').line).toEqual(line);
  });

  it('saves no old name in an edited line, and asks again for the new one', async () => {
    await open('/app/person/edit/#omar', [
      omar({ line: { text: 'Omar the dentist', style: 'short', edited: true } }),
    ]);
    await fill('Name', 'Umar');
    await tap('Save');
    await sees(text('This line still says “Omar”'));
    await fill('What Halo will say', 'Umar the dentist');
    await tap('Save');
    await sees(heading('Umar'));
    await sees(text('The yes was for “Omar”'));
  });
});

it("asks the child question for a helper's card, and keeps no card of somebody who said No", async () => {
  await open(CARDS);
  await tap('Start adding Arjun');
  await sees(field('This is a child'));
  await goto('/app/');
  await link(/Arjun/).click();
  await tick('This is a child');
  await tap("Hand the phone to Arjun's parent or guardian");
  await tap('No');
  await tap('I have my phone back');
  await sees(heading('People'));
  await goto(CARDS);
  await sees(text("They said no, so this card isn't kept"));
  await tap('Start adding Bela');
  await sees(heading('Who are you adding?'));
  expect(JSON.stringify(vault.records.entries)).not.toContain('Arjun');
});

it('shows no draft that a No has deleted from another tab, and brings none back', async () => {
  await open('/app/add/#tia/name', [draft('Tia')]);
  await sees(field('Name'));
  const otherTab = new Vault();
  await otherTab.open();
  await otherTab.commit((edit) => recordNo(edit, 'tia'));
  await sees(heading('Said no'));
  await lacks(button('Save without a face'));
  expect(JSON.stringify(vault.records.entries)).not.toContain('Tia');
});

it('offers to join a card to somebody who is already there, and keeps the other cards', async () => {
  const arjun = { ...card('Arjun', 'A'), whereMet: 'Pune' };
  await open(routeFor({ kind: 'cards', cards: [arjun, card('Bela', 'B')] }), [person('Arjun')]);
  await tap('Add to Arjun, who is in Halo');
  await tap('Save');
  await expect.poll(() => findPerson('arjun').whereMet).toBe('Pune');
  expect(spareCards(vault.records)).toMatchObject([{ name: 'Bela' }]);
});

it.each([
  ["I'm bad with faces", false],
  ['I have face blindness', true],
])('with "%s", says so in the message and on the consent screen', async (wording, isNamed) => {
  await open('/app/add/#sam/yes', [draft('Sam'), chosenSettings({ nameCondition: !isNamed })]);
  await tick(wording);
  await savesDone();
  await tap('Ask by link or QR code');
  await tap('Copy');
  await sees(text('Copied'));
  const message = await navigator.clipboard.readText();
  expect(message).toContain(wording);
  await goto(message.split('\n').at(-1));
  await sees(button('I agree'));
  expect([message, document.body.innerText].map((said) => said.includes('blindness'))).toEqual([
    isNamed,
    isNamed,
  ]);
});

it('flags the question as machine-translated in Hindi, and says that a yes came by link', async () => {
  async function followCopiedLink() {
    await tap('Copy');
    await sees(text('Copied'));
    await savesDone();
    await goto((await navigator.clipboard.readText()).split('\n').at(-1));
  }
  await open('/app/person/ask/#omar', [omar()]);
  await tap('Ask by link or QR code');
  await followCopiedLink();
  await tap('हिन्दी');
  await sees(text(m.machine_translated({}, { locale: 'hi' })));
  await tap('English');
  await tick("I'm Omar, and I agree");
  await tap('I agree');
  await followCopiedLink();
  await sees(heading('Omar said yes'));
  await goto('/app/person/#omar');
  await sees(region('Their yes').getByText('Said yes by link'));
});

it.each([
  [360, 640],
  [390, 664],
  [390, 844],
])('shows the tick whenever "I agree" shows, at %i×%i', async (width, height) => {
  await page.viewport(width, height);
  await open('/app/add/#sam/yes', [
    draft('Sam', { note: 'your neighbour from the third floor, with the two dogs' }),
  ]);
  await tap('Hand the phone to Sam');
  await sees(button('I agree'));
  button('I agree').element().scrollIntoView({ block: 'nearest' });
  const box = page.getByRole('checkbox').last().element();
  const { x, y } = box.getBoundingClientRect();
  expect(box.closest('label').contains(document.elementFromPoint(x + 5, y + 5))).toBe(true);
});

auditStates({ 'somebody who said no': noByHand, 'a No from nobody known': unplacedNo });
