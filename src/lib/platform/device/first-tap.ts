import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const followTaps = createSubscriber((update) =>
  on(document, 'click', update, { capture: true, once: true }),
);

/**
 * Whether the page has had a tap since it loaded. Until then, browsers neither make a sound nor
 * vibrate.
 */
export function hasBeenTapped(): boolean {
  followTaps();
  return navigator.userActivation.hasBeenActive;
}
