/**
 * Stands in for SvelteKit's `$app` modules. It imitates only what SvelteKit documents, and has no
 * reload. Back and Forward go through the browser's real history.
 */
import { onMount, tick } from 'svelte';

export const [browser, dev, base] = [true, true, ''];

class Page {
  url = $state.raw(new URL('/', location.origin));
}
export const page = new Page();

export const navigating = { complete: null };

const onNavigateListeners = new Set();
const afterNavigateListeners = new Set();

function listenWhileMounted(listeners, listener) {
  onMount(() => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  });
}

export const onNavigate = (listener) => listenWhileMounted(onNavigateListeners, listener);
export const afterNavigate = (listener) => listenWhileMounted(afterNavigateListeners, listener);

/** The test page's own address never changes, so each entry holds the one that it stands for. */
function enter(url, { replaceState = false } = {}) {
  history[replaceState ? 'replaceState' : 'pushState']({ standsFor: url.href }, '');
}

async function show(url, cause) {
  const navigation = { ...cause, from: { url: page.url }, to: { url } };
  for (const listener of [...onNavigateListeners]) listener(navigation);
  page.url = url;
  await tick();
  for (const listener of [...afterNavigateListeners]) listener(navigation);
}

/** The step back that is under way. A test, unlike a user, is quick enough to overtake it. */
let traversal;
const go = history.go.bind(history);
history.go = (delta) => {
  traversal = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
  go(delta);
};

async function navigate(href, options, cause) {
  // This also keeps a navigation out of the middle of the effect that asks for it.
  await traversal;
  const url = new URL(href, page.url);
  enter(url, options);
  if (!options.noScroll) scrollTo(0, 0);
  await show(url, cause);
}

export const pushState = (url) => enter(url);
export const goto = (href, options = {}) => navigate(href, options, { type: 'goto' });

addEventListener('popstate', ({ state }) => {
  if (!state?.standsFor) return;
  const url = new URL(state.standsFor);
  // A move between two entries at one address is shallow, and no navigation is reported.
  if (url.href !== page.url.href) void show(url, { type: 'popstate' });
});

document.addEventListener('click', (event) => {
  const link = event.target.closest('a[href^="/"]');
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  const replaceState =
    link.href === page.url.href || !!link.closest('[data-sveltekit-replacestate]');
  void navigate(link.href, { replaceState }, { type: 'link', event });
});
