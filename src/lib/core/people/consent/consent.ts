/** Where somebody's yes or No stands, and how each event changes that. Pure. */
import * as v from 'valibot';
import { fold } from '$lib/core/words/fold';
import { dayOf, DaySchema, isAYearOld, startOf } from '$lib/platform/time/day';
import type { Details } from '../details';

const ConsentSchema = v.object({
  way: v.picklist(['hand-over', 'link', 'already']),
  on: DaySchema,
  /** The moment of the yes, which tells whether a No in a backup came after it. */
  at: v.number(),
  byGuardian: v.boolean(),
  /** The name that the yes was given for. */
  name: v.string(),
  /** The line that they read, if Halo showed them one. */
  line: v.nullable(v.string()),
  /** They saw the line about learning from meetings, and left it ticked. */
  learns: v.optional(v.boolean(), false),
});
export type Consent = v.InferOutput<typeof ConsentSchema>;

/** The latest answer, as the fields of a person or draft. At most one of them is set. */
export const AnswerSchema = v.object({
  consent: v.nullable(ConsentSchema),
  saidNoOn: v.nullable(DaySchema),
});
export type LatestAnswer = v.InferOutput<typeof AnswerSchema>;

export const UNASKED: LatestAnswer = { consent: null, saidNoOn: null };

type Asked = LatestAnswer & Pick<Details, 'name' | 'line' | 'isChild'>;

export type Standing =
  | 'unasked'
  | 'no'
  /** The yes was for another name. */
  | 'renamed'
  /** A child's own yes doesn't count. */
  | 'child'
  /** The line isn't the one that they read. */
  | 'reworded'
  | 'old'
  | 'yes';

export function standingOf({ consent, saidNoOn, name, line, isChild }: Asked): Standing {
  if (saidNoOn) return 'no';
  if (!consent) return 'unasked';
  if (fold(consent.name) !== fold(name)) return 'renamed';
  if (isChild && !consent.byGuardian) return 'child';
  if (consent.line !== null && consent.line !== line.text) return 'reworded';
  return isAYearOld(consent.on) ? 'old' : 'yes';
}

/** Whether the person has said yes to exactly what is written now. Adding a face needs that. */
export const hasYes = (asked: Asked): boolean => ['yes', 'old'].includes(standingOf(asked));

/** Whether their face may be matched. Rewording a line takes nothing from what they agreed to. */
export const mayRecognise = (asked: Asked): boolean =>
  hasYes(asked) || standingOf(asked) === 'reworded';

export const needsAskingAgain = (asked: Asked): boolean =>
  asked.consent !== null && standingOf(asked) !== 'yes';

export function afterYes(
  { name, line, isChild }: Asked,
  way: Consent['way'],
  at: number,
  learns: boolean,
): LatestAnswer {
  const read = way === 'already' ? null : line.text;
  return {
    consent: {
      way,
      on: dayOf(at),
      at,
      byGuardian: isChild,
      name,
      line: read,
      learns: learns && !isChild,
    },
    saidNoOn: null,
  };
}

export const afterNo = (at: number): LatestAnswer => ({ consent: null, saidNoOn: dayOf(at) });

const Version1Schema = v.looseObject({
  name: v.string(),
  consent: v.nullable(v.looseObject({ on: DaySchema })),
});

/**
 * Migrates a person or draft from version 1, which doesn't record what a yes was for. The yes is
 * taken to cover the name as it stands.
 */
export function withNamedConsent(older: unknown): unknown {
  if (!v.is(Version1Schema, older)) return older;
  const { name, consent } = older;
  return {
    ...older,
    consent: consent && { ...consent, at: startOf(consent.on).getTime(), name, line: null },
    saidNoOn: null,
  };
}
