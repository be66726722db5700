import { expect, it } from 'vitest';
import { person } from '../support/records';
import { auditStates } from './support/audit';
import { fill, lacks, open, region, reopen, sees, tap, text } from './support/screen';

const NOTE = 'After his surgery he took up yoga. His daughter starts college in Pune.';
const DICTATION = `${'he is worried about his knee and '.repeat(12)}they move to Leeds`;

async function write(note) {
  await open('/app/person/write/#sam', [person('Sam')]);
  await fill('Your note', note);
  await tap('Save');
  await sees(region('What do you remember?'));
}

it('opens a typed note on its own words, which close for a try at the questions', async () => {
  await write(NOTE);
  await reopen();
  await sees(text(NOTE));
  await sees(text('After his surgery he took up ____.').first());
  await lacks(text('too long to ask about'));
  await tap('Your note');
  await expect.element(document.querySelector('main')).not.toHaveTextContent(/yoga|Pune/);
});

auditStates({
  'a typed note': () => write(NOTE),
  async 'dictation that is too long to ask about'() {
    await write(DICTATION);
    await sees(text('Put a full stop after each sentence'));
  },
});
