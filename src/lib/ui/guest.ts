import { hasContext, setContext } from 'svelte';

const GUEST = Symbol();

/**
 * For a screen of somebody who only answers, or writes cards, for another person. Their language
 * isn't remembered.
 */
export const markAsGuests = (): void => void setContext(GUEST, true);

export const isGuests = (): boolean => hasContext(GUEST);
