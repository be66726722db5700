import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';

/**
 * A record that exists from "I understand" until the tour's last question, so that a user who
 * leaves is still asked both questions.
 */
export const UNFINISHED_TOUR: RecordKind<true> = {
  name: 'unfinished-tour',
  schema: v.literal(true),
};
