<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    children: Snippet;
    /**
     * An `error` interrupts a screen reader, `news` waits its turn, and a `note` isn't announced.
     */
    tone?: 'note' | 'news' | 'error';
    icon?: Icon;
  }

  let { children, tone = 'note', icon }: Props = $props();
  const Glyph = $derived(icon ?? (tone === 'error' ? CircleAlert : Info));
  const ROLES = { note: undefined, news: 'status', error: 'alert' } as const;
</script>

<div class={['notice', tone]} role={ROLES[tone]}>
  <Glyph size={22} aria-hidden="true" />
  <div>{@render children()}</div>
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.75rem;
    padding: 0.875rem 1rem;
    border: 1px solid transparent;
    border-radius: var(--card-radius);
    background: var(--indigo-wash);
    text-align: start;
  }
  .notice > :global(svg) {
    height: 1lh;
    color: var(--indigo);
  }
  .error {
    border-color: var(--madder);
    background: var(--madder-wash);
  }
  .error > :global(svg) {
    color: var(--madder);
  }
</style>
