<!-- Offers to take off the list those who were put on it on an earlier day. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ListX from '@lucide/svelte/icons/list-x';
  import { changeTodaysList } from '$lib/core/people/day-plan';
  import type { PersonId } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  let { ids, isWholeList }: { ids: readonly PersonId[]; isWholeList: boolean } = $props();

  const keep = (isKept: boolean): Promise<void> => save(() => changeTodaysList(ids, isKept));
</script>

<Notice tone="news">
  {isWholeList ? m.today_old() : m.today_some_old({ count: ids.length })}
</Notice>
<div class="pair">
  <Button icon={ListX} onclick={() => keep(false)}>
    {isWholeList ? m.today_clear() : m.today_take_off()}
  </Button>
  <Button icon={Check} onclick={() => keep(true)}>
    {isWholeList ? m.today_keep() : m.today_keep_them()}
  </Button>
</div>
