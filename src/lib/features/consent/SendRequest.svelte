<!-- The dialog in which the user sends a request for consent as a link, or cancels it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Unlink from '@lucide/svelte/icons/unlink';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { languageOptions } from '$lib/platform/i18n/options';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import RequestMessage from './RequestMessage.svelte';
  import { cancelRequests, type OpenRequest } from './requests';

  let { request, onclose }: { request: OpenRequest; onclose: () => void } = $props();

  const { id, terms } = $derived(request);
  const { name, isChild } = $derived(terms);
  let locale = $state(getLocale());

  async function cancel(): Promise<void> {
    const question = {
      title: m.ask_cancel_title({ name }),
      consequence: m.ask_cancel_consequence(),
      action: m.ask_cancel(),
      icon: Unlink,
    };
    if (!(await confirmFirst(question))) return;
    await save(() => cancelRequests(id).then(onclose));
  }
</script>

<Dialog title={isChild ? m.ask_title_guardian({ name }) : m.ask_title({ name })} {onclose}>
  <Choice label={m.show_language()} options={languageOptions()} bind:value={locale} />
  {#key locale}<RequestMessage {request} {locale} />{/key}
  <Button icon={Check} onclick={onclose}>{m.done()}</Button>
  <Button icon={Unlink} tone="quiet" onclick={cancel}>{m.ask_cancel()}</Button>
</Dialog>
