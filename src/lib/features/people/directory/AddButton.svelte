<!-- The one way to add. A tap adds one person, and the arrow at its end opens the other ways. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Link from '@lucide/svelte/icons/link';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { tone }: { tone: 'main' | 'plain' } = $props();

  let isChoosing = $state(false);
  const close = (): void => void (isChoosing = false);
</script>

<div class="corner">
  <div class="pill">
    <span class="first">
      <Button icon={UserPlus} {tone} to="/app/add/">{m.add_someone()}</Button>
    </span>
    <span class="last">
      <Button
        icon={ChevronUp}
        {tone}
        round
        title={m.add_other_ways()}
        aria-haspopup="dialog"
        onclick={() => (isChoosing = true)}
      >
        {m.add_other_ways()}
      </Button>
    </span>
  </div>
</div>

{#if isChoosing}
  <Dialog title={m.add_other_ways()} onclose={close}>
    <Button icon={ListPlus} to="/app/list/">{m.list_title()}</Button>
    <Button icon={Link} to="/app/receive/">{m.receive_paste()}</Button>
    <Button icon={X} tone="quiet" onclick={close}>{m.close()}</Button>
  </Dialog>
{/if}

<style>
  /* It floats under the thumb, over the corner of the list, and takes room only at its end. */
  .corner {
    position: sticky;
    /* Clear of the Whisper button, which stands out of the tab bar. */
    bottom: calc(var(--tab-bar, 0px) + 24px);
    display: flex;
    justify-content: end;
    margin-top: auto;
    padding-top: 1rem;
    pointer-events: none;
  }
  .pill {
    display: flex;
    gap: 2px;
    border-radius: var(--pill);
    background: var(--ground);
    box-shadow:
      0 0 0 3px var(--ground),
      0 4px 14px rgb(0 0 0 / 0.3);
    pointer-events: auto;
  }
  span {
    display: flex;
  }
  .first > :global(.button) {
    padding-inline: 16px 12px;
    border-start-end-radius: 4px;
    border-end-end-radius: 4px;
  }
  .last {
    flex: none;
  }
  .last > :global(.button) {
    height: auto;
    border-start-start-radius: 4px;
    border-end-start-radius: 4px;
  }
</style>
