<!--
  Deletes a list that was pasted and never added, once the user is on another screen. That includes
  one that a closed tab or an earlier release left behind.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { storeOnPage } from '$lib/core/people/drafts/keep-typing';
  import { currentRoute } from '$lib/platform/i18n/navigation';

  /** The screens that can show a list's preview. */
  const LIST_ROUTES = ['/app/list/', '/app/card/', '/app/receive/'];
  const STORES = ['list', 'list-group'].map(storeOnPage);

  const isElsewhere = $derived(!LIST_ROUTES.includes(currentRoute()));

  function forget(): void {
    for (const store of STORES) if (store.read() !== undefined) void store.write(undefined);
  }

  $effect(() => {
    if (isElsewhere) untrack(forget);
  });
</script>
