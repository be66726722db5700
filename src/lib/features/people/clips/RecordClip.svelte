<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle-dot';
  import Square from '@lucide/svelte/icons/square';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import {
    CLIP_SECONDS,
    MOST_CLIP_KILOBYTES,
    OWN_VOICE,
    storeClip,
    type ClipRole,
  } from '$lib/core/people/clips/clips';
  import type { Person } from '$lib/core/people/person';
  import { PROBLEM_TEXT } from '$lib/features/notes/recording/problem-text';
  import { m } from '$lib/paraglide/messages';
  import { readingAloud } from '$lib/platform/device/sound/reading-aloud.svelte';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { pathTo } from '$lib/platform/i18n/paths';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import CameraView from '$lib/ui/camera/CameraView.svelte';
  import { CAMERA_PROBLEM_TEXT } from '$lib/ui/camera/problem-text';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import { lifetime } from '$lib/ui/lifetime';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import Notice from '$lib/ui/Notice.svelte';
  import { ClipRecorder } from './clip-recorder.svelte';
  import { CLIP_WORDING } from './wording';

  let { person, role, onclose }: { person: Person; role: ClipRole; onclose: () => void } = $props();

  const recorder = new ClipRecorder(untrack(() => role));
  const closed = lifetime();
  let hasYes = $state(false);

  const { id, name, line, isChild } = $derived(person);
  const yes = $derived.by(() => {
    if (!OWN_VOICE.includes(role)) return m.clip_yes_anybody();
    return isChild ? m.recording_yes_guardian({ name }) : m.clip_yes({ name });
  });
  const problem = $derived.by(() => {
    const { problem } = recorder;
    if (problem === 'empty') return m.clip_empty();
    if (problem === 'too-big') return m.clip_too_big({ kilobytes: MOST_CLIP_KILOBYTES });
    return problem && (role === 'sign' ? CAMERA_PROBLEM_TEXT : PROBLEM_TEXT)[problem]();
  });

  function closeIfHidden(): void {
    if (document.hidden && recorder.phase !== 'opening') onclose();
  }

  async function record(): Promise<void> {
    readingAloud.stop();
    const text = line.text;
    const clip = await recorder.record(closed);
    if (clip) await save(() => storeClip(id, role, clip, text).then(onclose));
  }
</script>

<!-- Halo never records out of sight. -->
<svelte:document onvisibilitychange={closeIfHidden} />

<Dialog title={CLIP_WORDING[role].title()} {onclose}>
  <p>{CLIP_WORDING[role].how()}</p>
  {#if role === 'line'}<p class="card name" lang={languageOf(line.text)}>{line.text}</p>{/if}
  {#if problem}
    <Notice tone="error">
      {problem}
      {#if recorder.problem !== 'too-big'}
        <a href={pathTo(`/app/help/#${role === 'sign' ? 'camera' : 'microphone'}`)}>{m.help()}</a>
      {/if}
    </Notice>
  {/if}
  {#if recorder.phase === 'idle' || recorder.phase === 'opening'}
    <p class="soft small">
      {m.clip_limits({ seconds: CLIP_SECONDS[role], kilobytes: MOST_CLIP_KILOBYTES })}
    </p>
    <Toggle label={yes} bind:checked={hasYes} />
    <Button
      icon={Circle}
      tone="main"
      disabled={!hasYes || recorder.phase === 'opening'}
      onclick={record}
    >
      {m.recording_start()}
    </Button>
  {:else}
    {#if role === 'sign' && recorder.stream}
      <div class="preview">
        <CameraView stream={recorder.stream} mirrored />
      </div>
    {/if}
    <p class="name" tabindex="-1" {@attach takeFocus}>
      <span role="status">
        {recorder.phase === 'lead-in' ? m.clip_get_ready() : m.recording_on()}
      </span>
      <span aria-hidden="true">· {m.seconds({ count: recorder.secondsLeft })}</span>
    </p>
    <Button
      icon={Square}
      tone="danger"
      disabled={recorder.phase === 'lead-in'}
      onclick={() => recorder.stop()}
    >
      {m.recording_stop()}
    </Button>
  {/if}
  <Button icon={X} onclick={onclose}>{m.cancel()}</Button>
</Dialog>

<style>
  .preview {
    position: relative;
    height: 32dvh;
    overflow: hidden;
    border-radius: var(--card-radius);
  }
</style>
