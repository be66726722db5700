<!-- Says who and what a file leaves out, and that it has no lock, before it is saved. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import { saveFile } from '$lib/platform/device/save-file';
  import { formatList } from '$lib/platform/i18n/format';
  import Button from '$lib/ui/Button.svelte';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Export } from './export';
  let { made, onclose }: { made: Export; onclose: () => void } = $props();

  /** More names than this start folded away, so that they don't bury the buttons. */
  const MOST_NAMES_SHOWN = 12;

  const { file, lacks, leftOut } = $derived(made);
  const count = $derived(leftOut.flatMap(({ names }) => names).length);

  function download(ready: File): void {
    saveFile(ready);
    onclose();
  }
</script>

<Dialog title={file ? m.export_question() : m.export_nobody()} {onclose}>
  {#if file}
    <p>{m.export_consequence()}</p>
    <p>{lacks}</p>
  {/if}
  {#if count > 0}
    <Collapsible
      title={m.export_left_out({ count })}
      icon={UserMinus}
      open={count <= MOST_NAMES_SHOWN}
    >
      {#each leftOut as { reason, names } (reason)}
        <p><span class="soft">{reason}:</span> {formatList(names)}</p>
      {/each}
    </Collapsible>
  {/if}
  {#if file}
    <Button icon={Download} tone="main" onclick={() => download(file)}>
      {m.backup_download()}
    </Button>
  {/if}
  <Button icon={X} onclick={onclose}>{m.cancel()}</Button>
</Dialog>
