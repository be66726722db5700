<script lang="ts">
  import { everybody } from '$lib/core/people/people';
  import { SPEED, VOLUME } from '$lib/core/settings/schema';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import SettingSwitch from '$lib/core/settings/SettingSwitch.svelte';
  import VoicePicker from '$lib/core/settings/VoicePicker.svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { formatShare } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Fader from '$lib/ui/forms/Fader.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';

  const languagesInUse = $derived(
    new Set([getLocale(), ...everybody().map(({ line }) => languageOf(line.text))]),
  );
</script>

<Screen title={m.voice_title()} back="/app/settings/">
  {#each languagesInUse as language (language)}<VoicePicker {language} />{/each}
  <Fader
    label={m.volume()}
    {...VOLUME}
    describe={formatShare}
    bind:value={() => settings.volume, (volume) => saveSettings({ volume })}
  />
  <Fader
    label={m.speed()}
    {...SPEED}
    describe={formatShare}
    bind:value={() => settings.speed, (speed) => saveSettings({ speed })}
  />
  <SettingSwitch
    name="screenReaderSpeaks"
    label={m.screen_reader_speaks()}
    hint={m.screen_reader_speaks_hint()}
  />
  <Section title={m.voice_offline_title()}><p>{m.voice_offline_how()}</p></Section>
</Screen>
