import { fieldsOf, readIntroduction } from '$lib/core/introductions/introduction';
import { blankDetails } from '$lib/core/people/details';
import { sentences } from '../../../../../tests/support/sentences';
import { describe, expect, it } from 'vitest';

import { FieldFiller } from './field-filler';

describe('filling in, as each letter is typed', () => {
  function type(details, sentence) {
    const filler = new FieldFiller();
    for (let length = 1; length <= sentence.length; length++) {
      filler.fillIn(details, fieldsOf(readIntroduction(sentence.slice(0, length))));
    }
    return details;
  }

  it('ends with what the whole sentence says', () => {
    for (const sentence of sentences.filter((_, index) => index % 10 === 0)) {
      const { name, note, whereMet, cues } = type(blankDetails(), sentence);
      expect({ name, note, whereMet, cues }).toEqual(fieldsOf(readIntroduction(sentence)));
    }
  });

  it('keeps what the user had typed', () => {
    const typed = { ...blankDetails(), name: 'Sam', note: 'my friend' };
    expect(type(typed, 'Samuel, my friend from work')).toMatchObject({
      name: 'Sam',
      note: 'my friend from work',
    });
    const other = { ...blankDetails(), note: 'likes chess' };
    expect(type(other, 'Jo, my boss').note).toBe('likes chess, my boss');
  });
});
