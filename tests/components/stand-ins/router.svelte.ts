/**
 * Stands in for SvelteKit's `$app` modules. Back and Forward go through the browser's real history.
 */
import { onMount, tick } from 'svelte';

export const [browser, dev, base] = [true, true, ''];

class Page {
  url = $state.raw(new URL('/', location.origin));
  state = $state.raw({});
}
export const page = new Page();

const INDEX = 'sveltekit:history';
let listeners = [];

export function afterNavigate(listener) {
  onMount(() => {
    listeners = [...listeners, listener];
    return () => (listeners = listeners.filter((other) => other !== listener));
  });
}

function enter(method, href, state) {
  const url = new URL(href, page.url);
  const index = (history.state?.[INDEX] ?? 0) + (method === 'pushState');
  history[method]({ href: url.href, 'sveltekit:states': state, [INDEX]: index }, '');
  Object.assign(page, { url, state });
}

async function arrive(type, from) {
  await tick();
  for (const listener of listeners) listener({ type, from: { url: from }, to: { url: page.url } });
}

export const pushState = (href, state) => enter('pushState', href, state);
export const replaceState = (href, state) => enter('replaceState', href, state);

export async function goto(href, options = {}) {
  const from = page.url;
  // A real navigation never happens in the middle of the effect that asks for it.
  await Promise.resolve();
  enter(options.replaceState ? 'replaceState' : 'pushState', href, {});
  if (!options.noScroll) scrollTo(0, 0);
  await arrive('goto', from);
}

addEventListener('popstate', ({ state: entry }) => {
  if (!entry) return;
  const from = page.url;
  Object.assign(page, { url: new URL(entry.href), state: entry['sveltekit:states'] });
  void arrive('popstate', from);
});

document.addEventListener('click', (event) => {
  const link = event.target.closest('a[href^="/"]');
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  void goto(link.href, { replaceState: !!link.closest('[data-sveltekit-replacestate]') });
});
