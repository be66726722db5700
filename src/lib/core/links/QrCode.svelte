<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Notice from '$lib/ui/Notice.svelte';
  import { renderSVG } from 'uqr';

  let { url }: { url: string } = $props();

  /**
   * The longest link that is shown as a code. Past this, one of the code's squares (a module) is
   * under three pixels wide on a phone's screen.
   */
  const MOST_CHARACTERS = 1200;
  /** The white margin that scanners need, in modules. */
  const QUIET_ZONE = 4;

  const reveal = (code: HTMLElement): void => code.scrollIntoView({ block: 'center' });
</script>

{#if url.length > MOST_CHARACTERS}
  <Notice tone="error">{m.link_qr_too_long()}</Notice>
{:else}
  <img
    src="data:image/svg+xml,{encodeURIComponent(renderSVG(url, { border: QUIET_ZONE }))}"
    alt={m.link_qr()}
    {@attach reveal}
  />
{/if}

<style>
  img {
    width: min(100%, 24rem);
    aspect-ratio: 1;
    margin-inline: auto;
    border-radius: 0.5rem;
  }
</style>
