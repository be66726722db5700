<!-- A live region. Each announcement is a new node, which is announced even if its words aren't new. -->
<script lang="ts">
  import type { LiveText } from '../output/live-text.svelte';

  let { of }: { of: LiveText } = $props();
</script>

<p class="unseen" aria-live="polite" data-unread>
  {#key of.current}<span>{of.current.text}</span>{/key}
</p>
