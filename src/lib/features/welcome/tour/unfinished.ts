import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';

/**
 * There from "I understand" until the tour's last question, so that leaving loses neither question.
 */
export const UNFINISHED_TOUR: RecordKind<true> = {
  name: 'unfinished-tour',
  schema: v.literal(true),
};
