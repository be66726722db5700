/** Where "Describe them" stopped in each of the last few groups, so that it can go on from there. */
import * as v from 'valibot';
import { PersonIdSchema } from '$lib/core/people/person';
import { markOf } from '$lib/platform/vault/history';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';

const BookmarkSchema = v.object({
  /** A hash of the address's fragment, so that no group's name outlives the group. */
  mark: v.string(),
  /** The order in which the names come. Describing somebody doesn't change it. */
  order: v.array(PersonIdSchema),
  at: PersonIdSchema,
});
type Bookmark = v.InferOutput<typeof BookmarkSchema>;
export type PlaceInQueue = Omit<Bookmark, 'mark'>;

/** The latest stands first. */
export const BOOKMARKS: RecordKind<Bookmark[]> = {
  name: 'describing',
  schema: v.array(BookmarkSchema),
};

const MOST_BOOKMARKS = 10;

export function bookmarkFor(fragment: string): PlaceInQueue | undefined {
  return vault.records.get(BOOKMARKS)?.find(({ mark }) => mark === markOf(fragment));
}

/** Keeps the place among these people. Without one, it is forgotten. */
export function setBookmark(fragment: string, place?: PlaceInQueue): Promise<void> {
  const mark = markOf(fragment);
  return vault.commitLatest(`describing/${mark}`, (edit) => {
    const others = edit.get(BOOKMARKS)?.filter((other) => other.mark !== mark) ?? [];
    const bookmarks = place ? [{ mark, ...place }, ...others] : others;
    if (bookmarks.length > 0) edit.put(BOOKMARKS, bookmarks.slice(0, MOST_BOOKMARKS));
    else edit.remove(BOOKMARKS);
  });
}
