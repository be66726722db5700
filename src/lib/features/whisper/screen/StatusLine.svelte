<!--
  What stands above the picture: the earbud check, or else the most pressing note. Under either, a
  mark says where faces are recognised, or that these are not real people.
-->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import X from '@lucide/svelte/icons/x';
  import { getAbortSignal } from 'svelte';
  import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { EarbudLink } from '../earbud/earbud-link.svelte';
  import EarbudStrip from '../earbud/EarbudStrip.svelte';
  import { usesEarbud } from '../output/policy';
  import type { SessionConfig } from '../session.svelte';
  import NoteRow from './NoteRow.svelte';
  import { anyLacksVoice, statusNotes } from './status-notes';

  interface Props {
    config: SessionConfig;
    link: EarbudLink;
    demo: boolean;
    isTooSlowForGroups: boolean;
  }

  let { config, link, demo, isTooSlowForGroups }: Props = $props();

  /**
   * Whether the user has declined the earbud check. A No from the last hour stands, until they ask
   * to be asked again.
   */
  let hasDeclined = $state(earbud.answeredLately && !earbud.checked);
  let lacksVoice = $state(false);
  let isListing = $state(false);

  const context = $derived(config.context());
  const people = $derived(config.people());
  const wantsCheck = $derived(
    link.state === 'unchecked' && usesEarbud(context) && !context.braille,
  );
  const isChecking = $derived(link.state !== 'unchecked' && link.state !== 'checked');
  // A Yes would change nothing while Halo is paused or in quiet hours, so those notes come first.
  const isCheckPressing = $derived(wantsCheck && !hasDeclined && !context.paused && !context.quiet);
  const speaks = $derived(context.output === 'voice' && !context.screenReaderSpeaks);

  const notes = $derived(
    statusNotes({
      context,
      people,
      isEventMode: config.eventMode(),
      isTooSlowForGroups,
      lacksVoice,
      askEarbudAgain: wantsCheck && hasDeclined ? askEarbudAgain : undefined,
    }),
  );
  const mark = $derived(
    demo
      ? { icon: Sparkles, text: m.demo_camera_note() }
      : { icon: ShieldCheck, text: m.on_this_phone_only() },
  );

  function askEarbudAgain(): void {
    hasDeclined = false;
    isListing = false;
  }

  $effect(() => {
    const outdated = getAbortSignal();
    void anyLacksVoice(speaks ? people.map(({ line }) => line.text) : []).then((lacks) => {
      if (!outdated.aborted) lacksVoice = lacks;
    });
  });
</script>

<div class="lines">
  {#if isChecking || isCheckPressing}
    <EarbudStrip {link} ondecline={() => (hasDeclined = true)} />
  {:else if notes[0]}
    <div class="line">
      <NoteRow note={notes[0]} />
      {#if notes.length > 1}
        <Button icon={Ellipsis} tone="quiet" round onclick={() => (isListing = true)}>
          {m.status_all()}
        </Button>
      {/if}
    </div>
  {/if}
  <div class="line mark soft"><NoteRow note={mark} /></div>
</div>

{#if isListing}
  <Dialog title={m.status_all()} onclose={() => (isListing = false)}>
    <ul class="stack">
      {#each notes as note (note.text)}<li><NoteRow {note} /></li>{/each}
    </ul>
    <Button icon={X} onclick={() => (isListing = false)}>{m.close()}</Button>
  </Dialog>
{/if}

<style>
  .lines {
    display: grid;
    gap: 2px;
    width: 100%;
  }

  .line {
    --control: 44px;
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .mark:not(:only-child) {
    font-size: 12px;
  }

  .mark :global(svg) {
    width: 1.15em;
    height: 1.15em;
  }

  .line > :global(.button:not(.round)) {
    padding: 0 14px;
  }
</style>
