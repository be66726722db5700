<!--
  Marks the screens inside it as the user's own. The user has already chosen a language, so these
  screens need only a small button for it.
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
