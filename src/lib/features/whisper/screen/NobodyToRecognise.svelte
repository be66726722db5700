<!-- What stands in for Whisper mode until somebody has photos. It needs no camera or model. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import EmptyPeople from '$lib/core/people/display/EmptyPeople.svelte';
  import { everybody } from '$lib/core/people/people';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';

  const hasOwnPeople = $derived(everybody().some(({ sample }) => !sample));
</script>

<Screen title={m.whisper_mode()} back="/app/">
  <EmptyPeople text={m.whisper_nobody()} />
  {#snippet actions()}
    {#if hasOwnPeople}
      <Button icon={Users} tone="main" to="/app/">{m.whisper_pick_for_photos()}</Button>
    {:else}
      <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
    {/if}
    <Button icon={Play} to="/app/whisper/#demo" data-sveltekit-replacestate>
      {m.demo_camera_use()}
    </Button>
  {/snippet}
</Screen>
