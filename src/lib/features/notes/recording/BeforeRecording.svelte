<!--
  The screen before a recording. It asks for the yes of those present, afresh each time, and how to
  record.
-->
<script lang="ts">
  import type { Person } from '$lib/core/people/person';
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { pathTo } from '$lib/platform/i18n/paths';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import Mic from '@lucide/svelte/icons/mic';
  import MicOff from '@lucide/svelte/icons/mic-off';
  import MicrophonePicker from './MicrophonePicker.svelte';
  import { PROBLEM_TEXT } from './problem-text';
  import type { RecordingProblem, RecordingRequest } from './recorder.svelte';
  import { speechDownload } from './speech-download.svelte';
  import SpeechOffer from './SpeechOffer.svelte';

  interface Props {
    person: Person;
    waiting: boolean;
    problem: RecordingProblem | undefined;
    onstart: (request: RecordingRequest) => void;
  }

  let { person, waiting, problem, onstart }: Props = $props();
  let agreed = $state(false);
  let guardianAgreed = $state(false);
  let inEnglish = $state(getLocale() === 'en');

  const hasYes = $derived(agreed && (guardianAgreed || !person.isChild));
  const transcribe = $derived(inEnglish && speechDownload.status.state === 'kept');
  const asking = $derived(m.recording_ask({ count: settings.audioDays }));

  function start(): void {
    const yes = { at: Date.now(), byGuardian: person.isChild, audioDays: settings.audioDays };
    onstart({ person: person.id, yes, microphone: settings.microphone, transcribe });
  }
</script>

<Screen
  title={m.recording_title({ name: person.name })}
  tabTitle={m.notes_record()}
  back="/app/person/#{person.id}"
>
  {#if problem}
    <div {@attach (notice) => notice.scrollIntoView({ block: 'center' })}>
      <Notice tone="error" icon={MicOff}>
        {PROBLEM_TEXT[problem]()} <a href={pathTo('/app/help/#microphone')}>{m.help()}</a>
      </Notice>
    </div>
  {/if}
  <p>{m.recording_ask_first()}</p>
  <div class="card asking">
    <blockquote class="name">{asking}</blockquote>
    <HearButton text={asking} about={m.recording_the_question()} />
  </div>
  <Toggle label={m.recording_yes()} hint={m.recording_yes_hint()} bind:checked={agreed} />
  {#if person.isChild}
    <Toggle label={m.recording_yes_guardian({ name: person.name })} bind:checked={guardianAgreed} />
  {/if}

  <Choice
    label={m.recording_language()}
    hint={m.recording_english_only()}
    bind:value={inEnglish}
    options={[
      { value: true, label: m.recording_english() },
      { value: false, label: m.recording_other_language() },
    ]}
  />
  {#if inEnglish}<SpeechOffer />{/if}
  {#if !transcribe}<p>{m.recording_sound_only()}</p>{/if}
  <MicrophonePicker />
  <Notice>{m.recording_limits()}</Notice>

  {#snippet actions()}
    {#if waiting}<Notice tone="news" icon={Mic}>{m.waiting_for_microphone()}</Notice>{/if}
    <Button icon={Mic} tone="main" disabled={!hasYes || waiting} onclick={start}>
      {transcribe ? m.recording_start() : m.recording_start_sound_only()}
    </Button>
  {/snippet}
</Screen>

<style>
  .asking {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px;
    border-color: var(--indigo);
  }
  blockquote {
    flex: 1 1 9rem;
    line-height: 1.35;
    text-wrap: pretty;
  }
</style>
