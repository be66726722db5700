<!-- Brings an answer or a card into the app, where a tapped link can't reach. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ScanQrCode from '@lucide/svelte/icons/scan-qr-code';
  import X from '@lucide/svelte/icons/x';
  import { readLink, routeFor, type LinkProblem, type LinkResult } from './codec';
  import { PROBLEM_TEXT } from './problem-text';
  import Scanner from './Scanner.svelte';

  let pasted = $state('');
  let pasteProblem = $state<LinkProblem>();
  let scan = $state<{ problem?: LinkProblem }>();

  const read = (text: string): LinkResult<'answer' | 'cards'> =>
    readLink(text, ['answer', 'cards']);

  async function open(text: string): Promise<void> {
    const { payload, problem } = read(text);
    scan = problem && { problem };
    if (payload) await go(routeFor(payload));
  }
</script>

<Form check={() => (pasteProblem = read(pasted).problem)} onsubmit={() => open(pasted)}>
  <div class="stack">
    <Field
      label={m.receive_paste()}
      hint={m.receive_paste_hint()}
      bind:value={pasted}
      error={pasteProblem && PROBLEM_TEXT[pasteProblem]()}
      oninput={() => (pasteProblem = undefined)}
      rows={3}
      autocapitalize="none"
      spellcheck={false}
    />
    <Button icon={ArrowRight} tone="main" type="submit">{m.receive_open()}</Button>
    <Button icon={ScanQrCode} onclick={() => (scan = {})}>{m.receive_scan()}</Button>
  </div>
</Form>

{#if scan}
  <Dialog title={m.receive_scan()} onclose={() => (scan = undefined)}>
    <Scanner oncode={open} />
    {#if scan.problem}<Notice tone="error">{PROBLEM_TEXT[scan.problem]()}</Notice>{/if}
    <Button icon={X} onclick={() => (scan = undefined)}>{m.close()}</Button>
  </Dialog>
{/if}
