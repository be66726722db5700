import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const followTaps = createSubscriber((update) =>
  on(document, 'click', update, { capture: true, once: true }),
);

/** Until the page has had a tap, as after a reload, browsers neither make a sound nor vibrate. */
export function hasBeenTapped(): boolean {
  followTaps();
  return navigator.userActivation.hasBeenActive;
}
