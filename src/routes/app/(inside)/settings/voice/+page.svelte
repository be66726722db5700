<script lang="ts">
  import { everybody } from '$lib/core/people/people';
  import { SPEED, VOLUME } from '$lib/core/settings/schema';
  import { settings } from '$lib/core/settings/settings';
  import VoicePicker from '$lib/core/settings/VoicePicker.svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { formatShare } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Fader from '$lib/ui/Fader.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  const languagesInUse = $derived(
    new Set([getLocale(), ...everybody().map(({ line }) => languageOf(line.text))]),
  );
</script>

<Screen title={m.voice_title()} back="/app/settings/">
  {#each languagesInUse as language (language)}<VoicePicker {language} />{/each}
  <Fader label={m.volume()} {...VOLUME} describe={formatShare} bind:value={settings.volume} />
  <Fader label={m.speed()} {...SPEED} describe={formatShare} bind:value={settings.speed} />
  <Toggle
    role="switch"
    label={m.screen_reader_speaks()}
    hint={m.screen_reader_speaks_hint()}
    bind:checked={settings.screenReaderSpeaks}
  />
  <Section title={m.voice_offline_title()}><p>{m.voice_offline_how()}</p></Section>
</Screen>
