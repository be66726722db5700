<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { addressOf } from './links/address';
  import { routeFor } from './links/codec';
  import ShareLink from './links/ShareLink.svelte';
  import Check from '@lucide/svelte/icons/check';
  import Unlink from '@lucide/svelte/icons/unlink';
  import { untrack } from 'svelte';
  import { closeRequest, type ConsentRequest } from './requests';

  let { request, onclose }: { request: ConsentRequest; onclose: () => void } = $props();

  const { id, token, terms } = $derived(request);
  const { name, isChild } = $derived(terms);
  const url = $derived(addressOf(routeFor({ kind: 'request', token, terms, locale: getLocale() })));
  let wording = $state(
    untrack(() => (isChild ? m.ask_wording_guardian({ name }) : m.ask_wording({ name }))),
  );

  async function cancel(): Promise<void> {
    const question = {
      title: m.ask_cancel_title({ name }),
      consequence: m.ask_cancel_consequence(),
      action: m.ask_cancel(),
      icon: Unlink,
    };
    if (!(await confirmFirst(question))) return;
    await save(() => vault.commit((edit) => closeRequest(edit, id)).then(onclose));
  }
</script>

<Dialog title={isChild ? m.ask_title_guardian({ name }) : m.ask_title({ name })} {onclose}>
  <Field label={m.ask_message()} hint={m.ask_message_hint()} bind:value={wording} rows={5} />
  <ShareLink {url} {wording} />
  <Button icon={Check} onclick={onclose}>{m.ask_done()}</Button>
  <Button icon={Unlink} tone="quiet" onclick={cancel}>{m.ask_cancel()}</Button>
</Dialog>
