/**
 * What SvelteKit keeps in the browser's current history entry. It offers neither after a reload.
 */
interface Entry {
  'sveltekit:history'?: number;
  'sveltekit:states'?: App.PageState;
}

const entry = (): Entry => (history.state as Entry | null) ?? {};

/** Each entry's number is one more than that of the entry before it. */
export const entryIndex = (): number => entry()['sveltekit:history'] ?? NaN;

export const entryState = (): App.PageState => entry()['sveltekit:states'] ?? {};
