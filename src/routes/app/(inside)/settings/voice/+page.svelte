<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import { everybody } from '$lib/core/people/people';
  import { SPEED, VOLUME } from '$lib/core/settings/schema';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import SettingSwitch from '$lib/core/settings/SettingSwitch.svelte';
  import VoicePicker from '$lib/core/settings/VoicePicker.svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale, locales } from '$lib/paraglide/runtime';
  import { formatShare } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Fader from '$lib/ui/forms/Fader.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';

  const languagesInUse = $derived(
    new Set([getLocale(), ...everybody().map(({ line }) => languageOf(line.text))]),
  );
  /** These are still spoken by "Show this", by notes, and after a switch of language. */
  const otherLanguages = $derived(locales.filter((language) => !languagesInUse.has(language)));
</script>

<Screen title={m.voice_title()} back="/app/settings/">
  {#each languagesInUse as language (language)}<VoicePicker {language} />{/each}
  {#if otherLanguages.length > 0}
    <Collapsible title={m.voice_other_languages()} icon={Languages}>
      {#each otherLanguages as language (language)}<VoicePicker {language} />{/each}
    </Collapsible>
  {/if}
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
