import { onMount, untrack } from 'svelte';
import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
import { lifetime } from '$lib/ui/lifetime';
import { EarbudLink, type EarbudListeners } from './earbud-link.svelte';

/**
 * Gives a component a link to the earbud, and keeps the stored answer in step with it. A failure to
 * store is only logged: the link's own state decides, and the phone may be put away. Call this
 * while the component starts.
 */
export function useEarbud({ onlost, onskip }: Omit<EarbudListeners, 'onchecked'>): EarbudLink {
  const forgetYes = (): void => void earbud.takeBack().catch(console.error);
  const link = new EarbudLink(earbud.checked && earbud.answeredLately, {
    onchecked: () => void earbud.answer(true).catch(console.error),
    onlost() {
      forgetYes();
      onlost();
    },
    onskip,
  });

  const ended = lifetime();
  onMount(() => {
    if (earbud.checked && link.state !== 'checked') forgetYes();
    link.connect(ended);
  });

  // Another tab can take the Yes back, but never give it.
  let wasStored = false;
  $effect(() => {
    if (wasStored && !earbud.checked) untrack(() => link.send('stop'));
    wasStored = earbud.checked;
  });

  return link;
}
