<!-- Says how many more faces can be added, so that the user knows before asking anybody. -->
<script lang="ts">
  import { facesLeft, MAX_FACES, MAX_FACES_A_DAY } from '$lib/core/people/limits';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  const room = $derived(facesLeft(vault.records));
</script>

{#if room.today > 0}
  <p class="soft small">
    {m.room_left({ count: room.today, aDay: MAX_FACES_A_DAY, inAll: MAX_FACES })}
  </p>
{:else}
  <Notice tone="news">
    {room.inAll === 0
      ? m.room_no_faces({ limit: MAX_FACES })
      : m.room_none_today({ limit: MAX_FACES_A_DAY })}
  </Notice>
{/if}
