<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { earbud } from './earbud.svelte';
  import EarbudCheck from './EarbudCheck.svelte';

  let { ondone }: { ondone: () => void } = $props();

  /** Closing the question is not a yes. */
  function dismiss(): void {
    void save(() => earbud.takeBack());
    ondone();
  }
</script>

<Dialog title={m.earbud_title()} onclose={dismiss}><EarbudCheck {ondone} /></Dialog>
