<!--
  Sends a signal and asks whether it arrived. A phone in silent mode accepts a buzz and does
  nothing.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { chooseTestSignal, isSilent, type OutputContext } from '../output/policy';
  import type { WhisperSession } from '../session.svelte';

  interface Props {
    session: WhisperSession;
    context: OutputContext;
    onbuzzfelt: (felt: boolean) => void;
  }

  let { session, context, onbuzzfelt }: Props = $props();

  let answer = $state<'yes' | 'no'>();
  const proof = $derived(chooseTestSignal(context));

  const signal = (): void => void session.outputs.deliver(chooseTestSignal);

  /** Handles a No. After a buzz that wasn't felt, tones in the earbud are the next thing to try. */
  function sayNo(): void {
    if (!proof.buzz) {
      answer = 'no';
      return;
    }
    onbuzzfelt(false);
    signal();
  }

  function again(): void {
    answer = undefined;
    onbuzzfelt(true);
    signal();
  }

  onMount(signal);
</script>

{#if isSilent(proof) || answer === 'no'}
  <Notice tone="error">{m.pocket_no_output()}</Notice>
  <Button icon={RotateCw} onclick={again}>{m.try_again()}</Button>
{:else if !answer}
  <div class="stack" role="group" aria-labelledby="felt-it">
    <p id="felt-it" class="name">{proof.buzz ? m.pocket_felt_it() : m.pocket_heard_it()}</p>
    <div class="pair">
      <Button icon={X} onclick={sayNo}>{m.no()}</Button>
      <Button icon={Check} onclick={() => (answer = 'yes')}>{m.yes()}</Button>
    </div>
  </div>
{/if}

<style>
  p {
    color: var(--resist);
    font-size: var(--text-large);
  }
</style>
