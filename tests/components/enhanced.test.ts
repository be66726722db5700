import { it, vi } from 'vitest';
import { person } from '../support/records';
import {
  alert,
  button,
  dialog,
  goto,
  heading,
  lacks,
  open,
  sees,
  shows,
  tap,
  text,
} from './support/screen';

const ON = { kind: 'enhanced', value: { on: true, cloudWriter: false } };

async function send(action, response) {
  const { fetch } = window;
  vi.stubGlobal('fetch', async (url, ...rest) =>
    url === '/relay/v1' ? response : fetch(url, ...rest),
  );
  await tap(action);
  await tap('Send');
}

it('takes a suggestion away when the next translation fails, and blames no missing relay for a 502', async () => {
  await open('/app/person/edit/#sam', [person('Sam'), ON]);
  await tap('What Halo will say');
  await send('Translate into हिन्दी', Response.json({ text: 'सैम।' }));
  await sees(button('Use this line'));
  await send('Translate into ગુજરાતી', new Response('<h1>Bad gateway</h1>', { status: 502 }));
  await shows(alert(), "relay isn't answering");
  await lacks(button('Use this line'));
});

it("stores no voice that doesn't play, and keeps the request in the ledger after a removal", async () => {
  await open('/app/person/#sam', [person('Sam'), ON]);
  await send(
    'Get a natural voice',
    Response.json({ type: 'audio/mpeg', audio: btoa('ID3 and no sound') }),
  );
  await shows(alert(), 'no usable answer');
  await tap('Remove Sam');
  await tap('Remove Sam', dialog());
  await sees(heading('People'));
  await goto('/app/privacy/');
  await sees(text('A request about somebody who was removed'));
  await lacks(text('Sam.'));
});
