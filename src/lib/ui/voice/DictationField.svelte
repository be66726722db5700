<!--
  A Field that can also be dictated into. It asks first, so it needs Confirmation on the page.
-->
<script lang="ts">
  import Mic from '@lucide/svelte/icons/mic';
  import Square from '@lucide/svelte/icons/square';
  import { onMount, type ComponentProps } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { canDictate, type DictationFailure } from '$lib/platform/device/dictation';
  import { pathTo } from '$lib/platform/i18n/paths';
  import Button from '../Button.svelte';
  import Field from '../forms/Field.svelte';
  import Notice from '../Notice.svelte';
  import { Dictation } from './dictation.svelte';

  type Props = Omit<ComponentProps<typeof Field>, 'beside' | 'oninput'>;
  let { value = $bindable(), ...field }: Props = $props();

  const FAILURE_TEXT: Record<DictationFailure, () => string> = {
    blocked: m.dictation_blocked,
    'no-microphone': m.dictation_no_microphone,
    offline: m.dictation_offline,
    language: m.dictation_language,
    'switched-off': m.dictation_switched_off,
    silence: m.dictation_silence,
    'no-start': m.dictation_no_start,
    other: m.dictation_other,
  };

  const dictation = new Dictation();
  const idle = $derived(dictation.state === 'idle');
  const stop = (): void => dictation.stop();
  let offered = $state(false);
  let box: HTMLElement;

  onMount(() => {
    offered = canDictate();
    return stop;
  });

  function start(): void {
    const typed = value.trim();
    void dictation.start(
      (words) => (value = `${typed} ${words}`.trim()),
      () => {
        if (dictation.failure) box.querySelector<HTMLElement>('input, textarea')?.focus();
      },
    );
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden && stop()} />

<div bind:this={box}>
  <Field {...field} bind:value oninput={stop}>
    {#snippet beside()}
      {#if offered}
        <Button
          icon={idle ? Mic : Square}
          tone={idle ? 'plain' : 'danger'}
          round
          onclick={idle ? start : stop}
        >
          {idle ? m.dictation_into({ label: field.label }) : m.dictation_stop()}
        </Button>
      {/if}
    {/snippet}
  </Field>
  {#if dictation.failure}
    <div class="status">
      <Notice tone="error">
        {FAILURE_TEXT[dictation.failure]()} <a href={pathTo('/app/help/#microphone')}>{m.help()}</a>
      </Notice>
    </div>
  {:else if !idle}
    <div class="status">
      <Notice tone="news" icon={Mic}>
        {#if dictation.state === 'starting'}
          {m.waiting_for_microphone()}
        {:else}
          {dictation.onPhone ? m.dictation_listening_on_phone() : m.dictation_listening()}
        {/if}
      </Notice>
    </div>
  {/if}
</div>

<style>
  .status {
    margin-top: 0.5rem;
  }
</style>
