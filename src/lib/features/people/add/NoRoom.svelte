<script lang="ts">
  import { MAX_A_DAY, MAX_PEOPLE } from '$lib/core/people/limits';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Users from '@lucide/svelte/icons/users';
  import Screen from '$lib/ui/Screen.svelte';

  let { full, waiting }: { full: boolean; waiting: string } = $props();
</script>

<Screen title={m.add_someone()} back="/app/">
  <Notice tone="news">
    {full ? m.room_full({ limit: MAX_PEOPLE }) : m.room_none_today({ limit: MAX_A_DAY })}
  </Notice>
  {#if waiting}<p>{m.room_draft_kept({ name: waiting })}</p>{/if}
  {#snippet actions()}
    <Button icon={Users} tone="main" to="/app/">{m.back_to_people()}</Button>
  {/snippet}
</Screen>
