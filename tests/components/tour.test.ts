import { expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { axis } from '../support/readings';
import { face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  button,
  caption,
  heading,
  lacks,
  link,
  sees,
  spokenLines,
  tap,
  text,
  tick,
  visit,
} from './support/screen';

async function reachPromise() {
  await visit('/app/');
  await tap('Continue');
  await sees(heading('Three steps'));
  await tap('Continue');
  await sees(button('I understand'));
}

async function reachAdapting() {
  await reachPromise();
  await tap('I understand');
  await sees(heading('How can Halo help you better?'));
}

it('suggests installing on an iPhone, before anything is stored', async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('iPhone');
  await reachPromise();
  await sees(text(/Add to Home Screen.*before you add anybody/));
});

it('each adaptation takes effect', async () => {
  await reachAdapting();
  for (const name of [
    'Large text',
    'Slow speech',
    'Captions and buzz first',
    'Picture menus',
    'Simple mode',
  ])
    await tick(name);
  await tap('Continue');
  await sees(heading('People'));
  await expect.element(document.documentElement).toHaveStyle({ fontSize: '20px' });

  await tap('Settings');
  await tap('Read out: Backups');
  await expect.poll(spokenLines).toMatchObject([{ text: 'Backups', rate: 0.7 }, { rate: 0.7 }]);
  await lacks(link('Enhanced mode'));
  await sees(link(/^Voice/));
  await link('What can Halo do?').click();
  await sees(link('Enhanced mode'));

  await tap('Whisper', page.getByRole('main'));
  await tap('Use the demo camera');
  show(face(axis(1)));
  await sees(caption());
  for (const name of ['Wrong person?', 'Pocket mode']) await sees(button(name));
});

auditStates({
  'the welcome': () => visit('/app/').then(() => sees(button('Continue'))),
  async 'the three steps'() {
    await visit('/app/');
    await tap('Continue');
    await sees(heading('Three steps'));
  },
  'the promise': reachPromise,
  adapting: reachAdapting,
  async 'the earbud check'() {
    await reachAdapting();
    await tap('Skip for now');
    await sees(heading('Earbud check'));
  },
});
