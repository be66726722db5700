<!--
  Adds many people from pasted text, a file or the phone's contacts. With `#today` in the address,
  they also go on today's list. With `#preview`, what is in the box is read at once.
-->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import BookUser from '@lucide/svelte/icons/book-user';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { onMount } from 'svelte';
  import { listedFromCards } from '$lib/features/helper/cards';
  import { cardsIn } from '$lib/features/helper/cards-file';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import FileButton from '$lib/ui/forms/FileButton.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Select from '$lib/ui/forms/Select.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import ListPreview from './ListPreview.svelte';
  import { keepPaste } from './pastes/kept-paste';
  import { guardCorrections } from './preview/kept-corrections.svelte';
  import { refusalText } from './refusal-text';
  import { linesOf, type ReadList } from './table';
  import { readInWorker } from './worker/read-in-worker';

  interface ContactPicker {
    select(fields: ['name'], options: { multiple: true }): Promise<{ name: string[] }[]>;
  }

  const isForToday = currentFragment() === 'today';
  const { contacts } = navigator as { contacts?: ContactPicker };
  const pasted = keepPaste();
  /** The lists that were found, and which of them is shown. */
  let found = $state.raw<{ lists: ReadList[]; isPasted: boolean }>();
  let which = $state(0);
  const list = $derived(found?.lists[which]);
  /** What is being read. A later choice takes the place of an earlier one. */
  let reading = $state.raw<{ source: string | File }>();
  let problem = $state<string>();

  onMount(() => {
    if (currentFragment() === 'preview' && pasted.value) void read(pasted.value);
  });

  async function listsIn(source: string | File): Promise<ReadList[]> {
    const cards = await cardsIn(source);
    return cards ? [listedFromCards(vault.records, cards)] : readInWorker(source);
  }

  async function read(source: string | File): Promise<void> {
    const mine = { source };
    reading = mine;
    problem = undefined;
    const outcome = await listsIn(source).catch(refusalText);
    if (reading !== mine) return;
    reading = undefined;
    if (typeof outcome === 'string') problem = outcome;
    else show(outcome, typeof source === 'string');
  }

  /** An empty box doesn't take the place of a file that is being read. */
  async function readBox(): Promise<void> {
    if (pasted.value || !reading) await read(pasted.value);
  }

  /** Whether a list is worth a preview, where a tap can make a person of any line with words. */
  const hasWords = (one: ReadList): boolean =>
    Array.isArray(one) || linesOf(one).some(({ person }) => person.details.name);

  function show(lists: ReadList[], isPasted: boolean): void {
    which = 0;
    if (lists.some(hasWords)) found = { lists, isPasted };
    else problem = m.list_nobody();
  }

  function finish(): void {
    if (found?.isPasted) pasted.discard();
  }

  async function pickContacts(): Promise<void> {
    const picked = (await contacts?.select(['name'], { multiple: true }).catch(() => [])) ?? [];
    const rows = picked.map(({ name }) => name.slice(0, 1));
    if (rows.length > 0) show([{ headings: [], columns: ['name'], rows, title: '' }], false);
  }

  const labelOf = (one: ReadList, at: number): string =>
    (!Array.isArray(one) && one.label) || m.list_numbered({ number: at + 1 });
</script>

<svelte:window onbeforeunload={guardCorrections} />

{#if found && list}
  <ListPreview {list} {isForToday} onclose={() => (found = undefined)} onfinish={finish}>
    {#if found.lists.length > 1}
      <Select
        label={m.list_which()}
        value={String(which)}
        options={found.lists.map((one, at) => ({ value: String(at), label: labelOf(one, at) }))}
        onpick={(picked) => (which = Number(picked))}
      />
    {/if}
  </ListPreview>
{:else}
  <Form onsubmit={readBox}>
    <Screen title={m.list_title()} back={isForToday ? '/app/today/' : '/app/'}>
      <DictationField
        label={m.list_paste()}
        hint={m.list_paste_hint()}
        rows={6}
        bind:value={pasted.value}
        spellcheck={false}
      />
      <FileButton icon={FolderOpen} onpick={([file]) => read(file)}>{m.list_file()}</FileButton>
      {#if contacts}<Button icon={BookUser} onclick={pickContacts}>{m.list_contacts()}</Button>{/if}
      {#if problem}<Notice tone="error">{problem}</Notice>{/if}
      <p class="soft small">{m.list_about()}</p>
      {#snippet actions()}
        {#if reading}
          <Notice tone="news" icon={Hourglass}>{m.list_reading()}</Notice>
        {/if}
        <Button icon={ArrowRight} tone="main" type="submit">{m.continue_on()}</Button>
      {/snippet}
    </Screen>
  </Form>
{/if}
