<!--
  Opens a link that brings an answer or cards to the app. It is acted on only in a Halo that is set
  up and in its user's hands.
-->
<script lang="ts" generics="K extends LinkKind">
  import { addressOf } from '$lib/core/links/address';
  import { routeFor } from '$lib/core/links/codec';
  import CopyLink from '$lib/core/links/CopyLink.svelte';
  import OpenedLink from '$lib/core/links/OpenedLink.svelte';
  import type { LinkKind, PayloadOf } from '$lib/core/links/payloads';
  import { m } from '$lib/paraglide/messages';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Snippet } from 'svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { HAND_OVER } from './hand-over';
  import HandedOver from './HandedOver.svelte';

  let { kind, children: act }: { kind: K; children: Snippet<[PayloadOf<K>]> } = $props();
  const handOver = $derived(vault.records.get(HAND_OVER));
</script>

{#if handOver}
  <HandedOver {...handOver} />
{:else}
  <OpenedLink {kind} back="/app/receive/">
    {#snippet children(payload)}
      {#if vault.status.state === 'absent'}
        <!-- An iPhone opens links in Safari, which doesn't share the installed app's storage. -->
        <Screen title={m.arrival_title()}>
          <p>{m.arrival_empty()}</p>
          <CopyLink text={addressOf(routeFor(payload))} tone="main" />
          {#if kind === 'cards'}
            <p class="soft">{m.arrival_new_user()}</p>
            <Button icon={ArrowRight} to="/app/receive/">{m.arrival_start()}</Button>
          {/if}
        </Screen>
      {:else}
        {@render act(payload)}
      {/if}
    {/snippet}
  </OpenedLink>
{/if}
