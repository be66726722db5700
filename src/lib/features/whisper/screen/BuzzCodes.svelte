<!-- What each buzz means, each with a test. -->
<script lang="ts">
  import Vibrate from '@lucide/svelte/icons/vibrate';
  import { m } from '$lib/paraglide/messages';
  import { buzz, canVibrate, type BuzzCode } from '$lib/platform/device/buzz';
  import { playCode } from '$lib/platform/device/sound/tones';
  import Button from '$lib/ui/Button.svelte';
  import { BUZZ_MEANINGS } from './buzz-meanings';

  async function demonstrate(code: BuzzCode): Promise<void> {
    if (!buzz(code)) await playCode(code);
  }
</script>

<ul class="stack">
  {#each BUZZ_MEANINGS as { code, meaning } (code)}
    <li>
      <span>{meaning()}</span>
      <Button icon={Vibrate} round onclick={() => demonstrate(code)}>
        {m.code_test({ code: meaning() })}
      </Button>
    </li>
  {/each}
</ul>
<p class="soft small">{canVibrate() ? m.codes_caution() : m.codes_no_vibration()}</p>

<style>
  ul {
    gap: 0.5rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }
</style>
