import { hasContext, setContext } from 'svelte';

const GUEST = Symbol();

/**
 * Marks a screen as being for a guest: somebody who only answers, or writes cards, for another
 * person. A guest's language isn't remembered.
 */
export const markAsGuestScreen = (): void => void setContext(GUEST, true);

export const isGuestScreen = (): boolean => hasContext(GUEST);
