<!-- The three ways to a yes, for a draft or for somebody who is asked again. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Inbox from '@lucide/svelte/icons/inbox';
  import Link from '@lucide/svelte/icons/link';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { confirmTheySaidYes } from '$lib/core/people/confirmations';
  import type { PersonId } from '$lib/core/people/person';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { vouchForYes } from './answers';
  import { handOver } from './hand-over';
  import { openRequest, prepareRequest, requestsTo } from './requests';
  import SendRequest from './SendRequest.svelte';
  import { subjectOf } from './subject';

  let { id }: { id: PersonId } = $props();
  let sending = $state(false);
  const subject = $derived(subjectOf(vault.records, id));
  const request = $derived(openRequest(vault.records, id));

  async function send(): Promise<void> {
    await prepareRequest(id);
    sending = true;
  }

  async function vouch(name: string, isChild: boolean): Promise<void> {
    if (await confirmTheySaidYes({ name, isChild })) await save(() => vouchForYes(id));
  }
</script>

{#if subject}
  {const { name, isChild } = $derived(subject)}
  <div class="stack">
    {#if request}
      <Notice icon={Hourglass}>
        {isChild ? m.ask_waiting_guardian({ name }) : m.ask_waiting({ name })}
      </Notice>
      <Button icon={Inbox} tone="main" to="/app/receive/">{m.ask_enter_answer()}</Button>
    {:else if requestsTo(vault.records, id).some(({ terms }) => terms)}
      <Notice>{m.ask_outdated()}</Notice>
    {/if}
    <Button
      icon={Smartphone}
      tone={request ? 'plain' : 'main'}
      onclick={() => save(() => handOver(id))}
    >
      {isChild ? m.hand_over_guardian({ name }) : m.hand_over({ name })}
    </Button>
    <Button icon={Link} onclick={() => save(send)}>
      {request ? m.ask_link_again() : m.ask_by_link()}
    </Button>
    <Button icon={Check} onclick={() => vouch(name, isChild)}>
      {isChild ? m.already_guardian() : m.already()}
    </Button>
  </div>
  <Choice
    label={m.ask_how_to_say()}
    options={[
      { value: false, label: m.ask_say_bad_with_faces() },
      { value: true, label: m.ask_say_face_blindness() },
    ]}
    bind:value={() => settings.nameCondition, (nameCondition) => saveSettings({ nameCondition })}
  />
  {#if sending && request}<SendRequest {request} onclose={() => (sending = false)} />{/if}
{/if}
