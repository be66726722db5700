<!-- The user's own picture of the group, or the button that opens one. It can also be pasted. -->
<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import FileButton from '$lib/ui/forms/FileButton.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { FILE_REFUSAL_TEXT } from '$lib/ui/pictures/refusal-text';
  import ZoomPicture from '$lib/ui/zoom/ZoomPicture.svelte';
  import type { ClassSheet } from './class-sheet.svelte';

  /** The share of the screen's height that the picture may take. */
  const HEIGHT_SHARE = { above: 0.24, beside: 0.72 };

  let { sheet, isBeside }: { sheet: ClassSheet; isBeside: boolean } = $props();

  function onpaste({ clipboardData }: ClipboardEvent): void {
    const [file] = clipboardData?.files ?? [];
    // Words that are copied from a document can come with a picture of themselves.
    if (file && !clipboardData?.types.includes('text/plain')) void sheet.open(file);
  }
</script>

<svelte:window {onpaste} />

{#if sheet.picture}
  {#key sheet.picture}
    <ZoomPicture
      src={sheet.picture.src}
      size={sheet.picture.size}
      alt={m.describe_picture()}
      heightShare={isBeside ? HEIGHT_SHARE.beside : HEIGHT_SHARE.above}
    >
      {#snippet besideButtons()}
        <span class="close">
          <Button icon={X} tone="quiet" round onclick={() => sheet.close()}>
            {m.describe_close_picture()}
          </Button>
        </span>
      {/snippet}
    </ZoomPicture>
  {/key}
{:else}
  <div class="offer">
    <FileButton icon={Image} tone="quiet" accept="image/*" onpick={([file]) => sheet.open(file)}>
      {m.describe_open_picture()}
    </FileButton>
    <p class="soft" role="status">
      {sheet.isOpening ? m.describe_opening() : m.describe_picture_promise()}
    </p>
  </div>
{/if}
{#if sheet.refusal}<Notice tone="error">{FILE_REFUSAL_TEXT[sheet.refusal]()}</Notice>{/if}

<style>
  .offer {
    display: grid;
    margin-bottom: 0.25rem;
    padding: 0 0.5rem 0.625rem;
    border: 1px dashed var(--outline);
    border-radius: var(--card-radius);
    text-align: center;
  }
  .close {
    display: flex;
    margin-inline-end: auto;
  }
  p {
    font-size: 0.8125rem;
    line-height: 1.25;
  }
</style>
