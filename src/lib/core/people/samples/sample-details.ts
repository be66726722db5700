import { m } from '$lib/paraglide/messages';
import { blankDetails, type Details } from '../details';
import type { SampleName } from '../person';

/** A sample person's words, in the language on screen. */
export function sampleDetails(sample: SampleName): Details {
  const written = {
    asha: {
      name: m.asha_name(),
      note: m.asha_note(),
      whereMet: m.asha_where(),
      cues: { clothes: m.asha_clothes(), hair: m.asha_hair(), voice: m.asha_voice() },
      tappedTraits: { who: 'woman', age: 'older' } as const,
    },
    raj: {
      name: m.raj_name(),
      note: m.raj_note(),
      whereMet: m.raj_where(),
      cues: { clothes: m.raj_clothes(), beard: m.raj_beard(), voice: m.raj_voice() },
      tappedTraits: { who: 'man', hairColour: 'black', hairLength: 'short' } as const,
    },
    mei: {
      name: m.mei_name(),
      note: m.mei_note(),
      whereMet: m.mei_where(),
      cues: { clothes: m.mei_clothes(), hair: m.mei_hair(), glasses: m.mei_glasses() },
      tappedTraits: { who: 'woman', hairForm: 'straight' } as const,
    },
  }[sample];
  const blank = blankDetails();
  return {
    ...blank,
    ...written,
    cues: { ...blank.cues, ...written.cues },
    line: { ...blank.line, text: m.sample_line(written) },
  };
}
