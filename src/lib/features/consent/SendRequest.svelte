<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Unlink from '@lucide/svelte/icons/unlink';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { keepTyping } from '$lib/core/people/keep-typing';
  import { settings } from '$lib/core/settings/settings';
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
  import { closeRequests, type OpenRequest } from './requests';

  let { request, onclose }: { request: OpenRequest; onclose: () => void } = $props();

  /** The answer may quote it, and must still be short enough to paste. */
  const LONGEST_MESSAGE = 1000;

  const { id, token, terms } = $derived(request);
  const { name, isChild } = $derived(terms);
  const namesCondition = $derived(settings.nameCondition);
  const url = $derived(
    addressOf(routeFor({ kind: 'request', token, terms, locale: getLocale(), namesCondition })),
  );
  const wording = keepTyping(
    untrack(() => `${id}/${token}/${namesCondition}`),
    v.string(),
    untrack(suggestedWording),
  );

  function suggestedWording(): string {
    const reason = namesCondition ? m.ask_face_blindness() : m.ask_bad_with_faces();
    return (isChild ? m.ask_wording_guardian : m.ask_wording)({ name, reason });
  }

  async function cancel(): Promise<void> {
    const question = {
      title: m.ask_cancel_title({ name }),
      consequence: m.ask_cancel_consequence(),
      action: m.ask_cancel(),
      icon: Unlink,
    };
    if (!(await confirmFirst(question))) return;
    await save(() => vault.commit((edit) => closeRequests(edit, id)).then(onclose));
  }
</script>

<Dialog title={isChild ? m.ask_title_guardian({ name }) : m.ask_title({ name })} {onclose}>
  <Field
    label={m.ask_message()}
    hint={m.ask_message_hint()}
    bind:value={wording.value}
    rows={5}
    limit={LONGEST_MESSAGE}
  />
  <ShareLink {url} wording={wording.value} />
  <Button icon={Check} onclick={onclose}>{m.ask_done()}</Button>
  <Button icon={Unlink} tone="quiet" onclick={cancel}>{m.ask_cancel()}</Button>
</Dialog>
