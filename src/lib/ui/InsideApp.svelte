<!--
  Screens in here are the user's own, who has chosen a language and needs only a small button for
  it.
-->
<script lang="ts" module>
  export const INSIDE_APP = Symbol();
</script>

<script lang="ts">
  import { setContext, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  setContext(INSIDE_APP, true);
</script>

{@render children()}
