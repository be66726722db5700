<!-- The end of the guided minute: whom Halo named, and where to go next. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import CameraOff from '@lucide/svelte/icons/camera-off';
  import Repeat from '@lucide/svelte/icons/repeat-2';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import type { PersonId } from '$lib/core/people/person';
  import { samplePeople } from '$lib/core/people/samples/samples';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Ring from '$lib/ui/Ring.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import DrawnPeople from '../DrawnPeople.svelte';

  let { namedIds, onagain }: { namedIds: PersonId[]; onagain: () => void } = $props();
  const named = $derived(samplePeople().filter(({ id }) => namedIds.includes(id)));
</script>

<Screen title={m.minute_summary_title()} back="/">
  <ul class="card stack">
    {#each named as person (person.id)}
      <li>
        <Avatar {person} />
        <p>
          <strong>{person.line.text}</strong><br /><span class="soft small">
            {m.sample_label()}
          </span>
        </p>
      </li>
    {/each}
    <li>
      <span class="mark"><Ring state="no-match" /></span>
      <p>
        <strong>{m.no_match()}</strong><br /><span class="soft small">
          {m.minute_summary_unknown()}
        </span>
      </p>
    </li>
  </ul>
  <p>{m.minute_summary({ count: named.length })}</p>
  <div class="figures">
    <DrawnPeople of="first-row" />
    <Button icon={CameraOff} tone="quiet" to="/#without-camera">{m.minute_no_camera()}</Button>
  </div>
  <Button icon={RotateCw} tone="quiet" onclick={onagain}>{m.minute_again()}</Button>
  {#snippet actions()}
    <Button icon={ArrowRight} tone="main" to="/app/">{m.minute_open()}</Button>
    <Button icon={Repeat} to="/app/practice/#samples">{m.practice_with_samples()}</Button>
  {/snippet}
</Screen>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.875rem;
  }
  .figures {
    display: grid;
    justify-items: start;
  }
  .mark {
    flex: none;
    width: 48px;
  }
</style>
