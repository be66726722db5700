<script lang="ts">
  import EarbudDialog from '$lib/earbud/EarbudDialog.svelte';
  import { m } from '$lib/paraglide/messages';
  import { changeSettings, REPEAT_SECONDS, settings } from '$lib/settings/settings';
  import { strictnessOptions } from '$lib/settings/strictness';
  import { save } from '$lib/storage/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Fader from '$lib/ui/Fader.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Ear from '@lucide/svelte/icons/ear';

  let checking = $state(false);
</script>

<Screen title={m.tab_settings()}>
  <Button icon={Ear} onclick={() => (checking = true)}>{m.earbud_title()}</Button>
  <Choice
    label={m.strictness()}
    hint={m.strictness_hint()}
    options={strictnessOptions()}
    bind:value={
      () => settings().strictness, (strictness) => save(() => changeSettings({ strictness }))
    }
  />
  <Fader
    label={m.repeat_after()}
    {...REPEAT_SECONDS}
    describe={(count) => m.seconds({ count })}
    bind:value={
      () => settings().repeatSeconds,
      (repeatSeconds) => save(() => changeSettings({ repeatSeconds }))
    }
  />
</Screen>

{#if checking}<EarbudDialog ondone={() => (checking = false)} />{/if}
