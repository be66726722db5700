import { expect, it } from 'vitest';
import { withExtrasApart } from './name-extras';

it.each([
  ['Benjamin (Ben) Ito', 'Benjamin Ito', ['Ben']],
  ['[Gym] (Dr) Ana Silva', 'Ana Silva', ['Gym', 'Dr']],
  ['Ana Silva, MBA', 'Ana Silva', ['MBA']],
  ['Ana Silva, Ph.D., RN', 'Ana Silva', ['Ph.D., RN']],
  ['Ana Silva (accounts)', 'Ana Silva (accounts)', []],
  ['Silva Dias, Ana', 'Silva Dias, Ana', []],
  ['Silva Dias, Mary Jo', 'Silva Dias, Mary Jo', []],
  ['SILVA DIAS, ANA', 'SILVA DIAS, ANA', []],
  ['Ito, JJ', 'Ito, JJ', []],
])('takes the extras out of %s', (written, name, extras) => {
  expect(withExtrasApart(written)).toEqual([name, extras]);
});
