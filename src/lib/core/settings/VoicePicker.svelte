<!--
  Picks the voice for one language. A voice that is online, or of another language, needs the user's
  yes.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { m } from '$lib/paraglide/messages';
  import type { Locale } from '$lib/paraglide/runtime';
  import { isIos } from '$lib/platform/device/phone-kind';
  import {
    BROWSERS_CHOICE,
    isKnownToBeLocal,
    speaks,
    tagOf,
    voiceFor,
    voicesOnOffer,
    voiceTrouble,
  } from '$lib/platform/device/sound/voices';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Select from '$lib/ui/forms/Select.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import { saveSettings, settings } from './settings';

  let { language }: { language: Locale } = $props();

  const TROUBLES = {
    none: isIos() ? m.voice_none_iphone : m.voice_none,
    unlisted: m.voice_unlisted,
    'online-only': m.voice_online_only,
    'chosen-gone': m.voice_chosen_gone,
  };
  const trouble = $derived(voiceTrouble(language));
  const rank = (voice: SpeechSynthesisVoice): number =>
    (speaks(voice, language) ? 0 : 2) + (voice.localService ? 0 : 1);
  const options = $derived([
    ...(voiceFor(language) ? [] : [{ value: '', label: m.voice_no_choice() }]),
    ...voicesOnOffer(language)
      .toSorted((a, b) => rank(a) - rank(b))
      .map((voice) => ({ value: voice.voiceURI, label: labelOf(voice) })),
  ]);

  function labelOf(voice: SpeechSynthesisVoice): string {
    if (voice.voiceURI === BROWSERS_CHOICE) return m.voice_browsers_choice();
    let where = '';
    if (!voice.localService) where = m.voice_online();
    else if (isKnownToBeLocal(voice)) where = m.voice_local();
    return `${voice.name} (${[tagOf(voice), where].filter(Boolean).join(', ')})`;
  }

  function risksOf(uri: string): string[] {
    if (uri === BROWSERS_CHOICE) return [m.voice_unlisted_risk()];
    const voice = voicesOnOffer(language).find(({ voiceURI }) => voiceURI === uri);
    if (!voice) return [];
    return [
      ...(voice.localService ? [] : [m.voice_online_risk()]),
      ...(speaks(voice, language) ? [] : [m.voice_language_risk()]),
    ];
  }

  async function pick(uri: string): Promise<void> {
    const risks = risksOf(uri);
    const question = {
      title: m.voice_accept_title(),
      consequence: risks.join(' '),
      action: m.voice_accept(),
      icon: Check,
    };
    if (risks.length === 0 || (await confirmFirst(question)))
      await saveSettings({ voices: { ...settings.voices, [language]: uri } });
  }
</script>

<Select
  label={m.voice_for({ language: m.language_name({}, { locale: language }) })}
  {options}
  value={voiceFor(language)?.voiceURI ?? ''}
  onpick={pick}
/>
{#if trouble}<Notice>{TROUBLES[trouble]()}</Notice>{/if}
<HearButton text={m.earbud_test_line({}, { locale: language })} />
