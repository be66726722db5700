<!--
  Offers to translate a line, or to have the cloud writer write one. The result is only a suggestion
  until the user takes it.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Cloud from '@lucide/svelte/icons/cloud';
  import Languages from '@lucide/svelte/icons/languages';
  import type { Details } from '$lib/core/people/details';
  import type { PersonId } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { locales } from '$lib/paraglide/runtime';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { tidy } from '$lib/platform/i18n/text';
  import type { RelayRequest } from '$lib/platform/relay/protocol';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import { enhancedMode } from './mode';
  import { RelayCall } from './relay-call.svelte';
  import RelayCallStatus from './RelayCallStatus.svelte';

  interface Props {
    about: PersonId;
    details: Details;
    onuse: (line: string) => void;
  }

  let { about, details, onuse }: Props = $props();
  const call = new RelayCall();
  const name = $derived(tidy(details.name));
  const note = $derived(tidy(details.note));
  const text = $derived(tidy(details.line.text));
  const language = $derived(languageOf(text));
  let suggestion = $state('');

  function ask(request: RelayRequest & { task: 'translate' | 'write' }): Promise<void> {
    suggestion = '';
    return save(async () => {
      const reply = await call.run<'translate' | 'write'>(request, about);
      if (reply) suggestion = tidy(reply.text);
    });
  }

  function use(): void {
    onuse(suggestion);
    suggestion = '';
  }
</script>

{#if enhancedMode().on}
  {#each locales.filter((other) => other !== language) as into (into)}
    <Button
      icon={Languages}
      disabled={!text}
      onclick={() => ask({ task: 'translate', language: into, text })}
    >
      {m.enhanced_translate({ language: m.language_name({}, { locale: into }) })}
    </Button>
  {/each}
  {#if enhancedMode().cloudWriter}
    <Button
      icon={Cloud}
      disabled={!name || !note}
      onclick={() => ask({ task: 'write', language, name, note })}
    >
      {m.enhanced_write()}
    </Button>
  {/if}
  <RelayCallStatus {call} />
  {#if suggestion}
    <div class="card stack" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
      <div role="status">
        <p class="soft small">{m.enhanced_suggested()}</p>
        <p class="name" lang={languageOf(suggestion)}>{suggestion}</p>
      </div>
      <HearButton text={suggestion} />
      <Button icon={Check} onclick={use}>{m.enhanced_use()}</Button>
    </div>
  {/if}
{/if}
