<!-- Plays a test line, and asks the user whether they heard it in their earbud. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Volume from '@lucide/svelte/icons/volume-2';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import { isAndroid } from '$lib/platform/device/phone-kind';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { EarbudTest } from './earbud-test.svelte';
  import { earbud } from './earbud.svelte';

  let { ondone }: { ondone: () => void } = $props();
  const test = new EarbudTest();

  const finish = (step: () => Promise<void>): Promise<void> => save(() => step().then(ondone));
</script>

<p>{m.earbud_intro()}</p>
<Button icon={Volume} tone={test.state === 'played' ? 'plain' : 'main'} onclick={() => test.play()}>
  {m.earbud_play()}
</Button>
{#if test.wasVoiceless}
  <Notice tone="error">{m.voice_failed()}</Notice>
{:else if test.state !== 'unplayed'}
  <Notice icon={Volume}>{m.earbud_test_line()}</Notice>
{/if}
<p class="soft small">{m.earbud_caution()}</p>
{#if isAndroid()}<p class="soft small">{m.earbud_flight_mode()}</p>{/if}

<div class="stack answers" role="group" aria-labelledby="earbud-question">
  <p id="earbud-question" class="name">{m.earbud_question()}</p>
  <div class="pair">
    <Button icon={X} onclick={() => finish(() => earbud.answer(false))}>{m.no()}</Button>
    <Button
      icon={Check}
      tone="main"
      disabled={test.state !== 'played'}
      onclick={() => finish(() => earbud.answer(true))}
    >
      {m.yes()}
    </Button>
  </div>
  <Button icon={SkipForward} tone="quiet" onclick={() => finish(() => earbud.takeBack())}>
    {m.skip()}
  </Button>
</div>

<style>
  .answers {
    gap: 0.625rem;
    margin-top: auto;
  }
  .name {
    font-size: var(--text-large);
  }
</style>
