import * as v from 'valibot';
import { TappedTraitsSchema } from '$lib/core/traits/traits';
import { tidy } from '$lib/platform/i18n/text';

/** The most characters in each field. They keep links short and lines quick to hear. */
export const LIMITS = { name: 60, note: 200, line: 280, cue: 80, whereMet: 80, group: 40 } as const;

export const CUE_KINDS = ['clothes', 'hair', 'glasses', 'voice', 'build', 'beard', 'walk'] as const;
export type CueKind = (typeof CUE_KINDS)[number];
export type Cues = Record<CueKind, string>;

export const isCue = (field: string | undefined): field is CueKind =>
  CUE_KINDS.some((kind) => kind === field);

export const LINE_STYLES = ['short', 'warm', 'full'] as const;
export type LineStyle = (typeof LINE_STYLES)[number];

const Text = v.pipe(v.string(), v.transform(tidy));

/** What the user writes about somebody. */
export const DetailsSchema = v.object({
  name: Text,
  isChild: v.boolean(),
  /** How the user knows them. */
  note: Text,
  /** What Halo says. Until it is `edited`, it follows the other details. */
  line: v.object({ text: Text, style: v.picklist(LINE_STYLES), edited: v.boolean() }),
  // Cues are optional, because version 1 of each format has only the first four.
  cues: v.object(v.entriesFromList(CUE_KINDS, v.optional(Text, ''))),
  tappedTraits: v.optional(TappedTraitsSchema, () => ({})),
  whereMet: Text,
});
export type Details = v.InferOutput<typeof DetailsSchema>;

export const blankCues = (): Cues =>
  Object.fromEntries(CUE_KINDS.map((kind) => [kind, ''])) as Cues;

export function blankDetails(): Details {
  return {
    name: '',
    isChild: false,
    note: '',
    line: { text: '', style: 'short', edited: false },
    cues: blankCues(),
    tappedTraits: {},
    whereMet: '',
  };
}

/** A copy of the details alone, safe to edit. */
export function detailsOf(holder: Details): Details {
  return v.parse(DetailsSchema, holder);
}

export function cuesOf({ cues }: Pick<Details, 'cues'>): string[] {
  return CUE_KINDS.map((kind) => cues[kind]).filter(Boolean);
}
