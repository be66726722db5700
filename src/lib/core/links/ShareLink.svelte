<!-- The three ways for a link to leave this phone. -->
<script lang="ts">
  import QrIcon from '@lucide/svelte/icons/qr-code';
  import Share from '@lucide/svelte/icons/share-2';
  import { m } from '$lib/paraglide/messages';
  import { share } from '$lib/platform/device/share';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import CopyLink from './CopyLink.svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    url: string;
    /**
     * The words that go before the link when it is shared or copied. A QR code holds the link
     * alone.
     */
    wording?: string;
    /** Whether sharing is the main action. It is off where the screen has another. */
    prominent?: boolean;
  }

  let { url, wording = '', prominent = true }: Props = $props();
  let showingCode = $state(false);
  let shareFailed = $state(false);

  const canShare = 'share' in navigator;
  const tone = $derived(prominent ? 'main' : 'plain');
  const text = $derived(`${wording.trim()}\n${url}`.trim());

  async function send(): Promise<void> {
    shareFailed = false;
    shareFailed = (await share({ text })) === 'failed';
  }
</script>

<div class="stack">
  {#if canShare}<Button icon={Share} {tone} onclick={send}>{m.link_share()}</Button>{/if}
  {#if shareFailed}<Notice tone="error">{m.link_share_failed()}</Notice>{/if}
  <CopyLink {text} tone={canShare ? 'plain' : tone} />
  <Button icon={QrIcon} onclick={() => (showingCode = !showingCode)}>
    {showingCode ? m.link_qr_hide() : m.link_qr_show()}
  </Button>
  {#if showingCode}<QrCode {url} />{/if}
</div>

<style>
  div {
    gap: 0.625rem;
  }
</style>
