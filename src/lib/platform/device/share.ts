export type ShareOutcome = 'shared' | 'cancelled' | 'failed';

/**
 * Whether the browser can share this. Phones share few types of file, and desktops mostly nothing.
 */
export const canShare = (data: ShareData): boolean =>
  'canShare' in navigator && navigator.canShare(data);

/** Opens the phone's share sheet. Call it inside a tap. */
export function share(data: ShareData): Promise<ShareOutcome> {
  return navigator.share(data).then(
    () => 'shared',
    ({ name }: Error) => (name === 'AbortError' ? 'cancelled' : 'failed'),
  );
}
