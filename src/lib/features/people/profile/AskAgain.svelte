<script lang="ts">
  import { untrack } from 'svelte';
  import type { Person } from '$lib/core/people/person';
  import WaysToAsk from '$lib/features/consent/WaysToAsk.svelte';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import Screen from '$lib/ui/Screen.svelte';

  let { person }: { person: Person } = $props();
  const { id, name } = $derived(person);
  const answeredAt = $derived(person.consent?.at ?? person.saidNoOn);
  const before = untrack(() => answeredAt);

  $effect(() => {
    if (answeredAt !== before) void go(`/app/person/#${id}`, { replaceState: true });
  });
</script>

<Screen title={m.ask_again()} back="/app/person/#{id}">
  <p>{m.ask_again_why({ name })}</p>
  <WaysToAsk {id} />
</Screen>
