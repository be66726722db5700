import * as v from 'valibot';
import { STRICTNESSES } from '$lib/engines/recognition/thresholds';
import { OWN_BUZZES } from '$lib/platform/device/buzz';
import { tidy } from '$lib/platform/i18n/text';
import { DaySchema } from '$lib/platform/time/day';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { AnswerSchema, UNASKED, withNamedConsent } from './consent/consent';
import { DetailsSchema, LIMITS, type Details } from './details';
import { FaceSchema, hasNoFaceWithoutYes } from './faces/photos';
import { EarlierLookSchema, LookDatesSchema } from './looks/dated-looks';

/**
 * A person's random id. Every record about somebody is filed under it, so that one removal finds
 * them all.
 */
export type PersonId = string;
export const PersonIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

/** The person whom a record belongs to, which is the part of its id before any slash. */
export const ownerOf = (id: string): PersonId => id.replace(/\/.*/, '');

export const SAMPLE_NAMES = ['asha', 'raj', 'mei'] as const;
export type SampleName = (typeof SAMPLE_NAMES)[number];

export const RELATIONS = [
  'wife',
  'husband',
  'partner',
  'son',
  'daughter',
  'mother',
  'father',
  'brother',
  'sister',
] as const;
export type Relation = (typeof RELATIONS)[number];

const Names = v.optional(v.array(v.pipe(v.string(), v.transform(tidy), v.nonEmpty())), []);

/** What somebody `is` to another. The other way round follows from it. */
export const RelationsSchema = v.optional(
  v.array(v.object({ is: v.picklist(RELATIONS), to: PersonIdSchema })),
  [],
);

const FieldsSchema = v.object({
  ...DetailsSchema.entries,
  id: PersonIdSchema,
  /** The names of other entries that turned out to be this person. Halo never says them. */
  alsoCalled: Names,
  /** Which computer-generated person this is. They need no yes. */
  sample: v.nullable(v.picklist(SAMPLE_NAMES)),
  ...AnswerSchema.entries,
  /** Null for somebody in words alone, and while the photos are still to come. */
  face: v.nullable(FaceSchema),
  /**
   * Whether they resemble somebody else who was added. It is never cleared, since the look-alike
   * can still be met after being removed from Halo.
   */
  lookAlike: v.boolean(),
  holdAtMaybe: v.boolean(),
  neverWhisper: v.boolean(),
  ownBuzz: v.optional(v.nullable(v.picklist(OWN_BUZZES)), null),
  /** The user's words for the sign that they use for this person. */
  nameSign: v.optional(v.pipe(v.string(), v.transform(tidy), v.maxLength(2 * LIMITS.cue)), ''),
  /** This person's own strictness, or null to follow the setting. */
  strictness: v.nullable(v.picklist(STRICTNESSES)),
  /**
   * The highest score of a face that the user reported as somebody else. This person's threshold
   * stands above it.
   */
  wrongScore: v.optional(v.nullable(v.number()), null),
  keepLastSeen: v.boolean(),
  lastSeen: v.nullable(DaySchema),
  onTodaysList: v.boolean(),
  groups: Names,
  relations: RelationsSchema,
  lookDates: v.optional(LookDatesSchema, () => ({ cues: {}, traits: {} })),
  earlierLooks: v.optional(v.array(EarlierLookSchema), []),
  /** The last day on which the user tapped "Saw them today". `lastSeen` is the camera's. */
  sawOn: v.optional(v.nullable(DaySchema), null),
});
export type PersonFields = v.InferOutput<typeof FieldsSchema>;

const PersonSchema = v.pipe(FieldsSchema, v.guard(hasNoFaceWithoutYes<PersonFields>));
export type Person = v.InferOutput<typeof PersonSchema>;

export const PERSON: RecordKind<Person> = {
  name: 'person',
  schema: PersonSchema,
  // Version 2 lacks `alsoCalled`, and version 3 taps, dates and earlier looks.
  migrations: [withNamedConsent, (person) => person, (person) => person],
};

/** Whether Halo may hold fingerprints from their meetings. */
export const allowsLearning = ({ consent, isChild, lookAlike }: PersonFields): boolean =>
  !!consent?.learns && !isChild && !lookAlike;

export function newPerson(id: PersonId, details: Details): Person {
  return {
    ...details,
    id,
    alsoCalled: [],
    sample: null,
    ...UNASKED,
    face: null,
    lookAlike: false,
    holdAtMaybe: false,
    neverWhisper: false,
    ownBuzz: null,
    nameSign: '',
    strictness: null,
    wrongScore: null,
    keepLastSeen: false,
    lastSeen: null,
    onTodaysList: false,
    groups: [],
    relations: [],
    lookDates: { cues: {}, traits: {} },
    earlierLooks: [],
    sawOn: null,
  };
}
