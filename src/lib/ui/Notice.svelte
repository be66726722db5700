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
  <Glyph size={20} aria-hidden="true" />
  <div>{@render children()}</div>
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.625rem;
    padding: 0.625rem 0.875rem;
    border: 1px solid var(--rule);
    border-radius: 14px;
    font-size: 1rem;
    line-height: 1.45;
    text-align: start;
  }
  .notice > :global(svg) {
    height: 1lh;
    color: var(--indigo);
  }
  .news {
    border-color: transparent;
    background: var(--indigo-wash);
  }
  .error {
    border-color: var(--madder);
    background: var(--madder-wash);
  }
  .error > :global(svg) {
    color: var(--madder);
  }
</style>
