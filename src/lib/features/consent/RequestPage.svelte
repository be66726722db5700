<!-- What somebody who is asked by link sees on their own phone. Nothing is stored. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { addressOf } from '$lib/core/links/address';
  import { routeFor } from '$lib/core/links/codec';
  import type { Decision, PayloadOf } from '$lib/core/links/payloads';
  import ShareLink from '$lib/core/links/ShareLink.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Substep from '$lib/ui/navigation/Substep.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Agreement from './Agreement.svelte';

  let { token, locale, terms, namesCondition }: PayloadOf<'request'> = $props();
  let reply = $state.raw<Decision>();
</script>

{#if !reply}
  <Agreement {...terms} {namesCondition} onanswer={(answer) => (reply = answer)}>
    <p class="soft small">{m.reply_nothing_stored()}</p>
  </Agreement>
{:else}
  <Substep onback={() => (reply = undefined)} />
  <Screen title={reply.yes ? m.reply_title_yes() : m.reply_title_no()}>
    <p>{m.reply_how()}</p>
    {#if !reply.yes}<p>{m.reply_no_deletes()}</p>{/if}
    <ShareLink
      url={addressOf(routeFor({ kind: 'answer', token, ...reply }), locale)}
      wording={m.reply_wording()}
    />
    <Button icon={Undo} tone="quiet" onclick={() => (reply = undefined)}>{m.reply_change()}</Button>
  </Screen>
{/if}
