<!--
  Adds many people from pasted text, a file or the phone's contacts. With `#today` in the address,
  they also go on today's list.
-->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import BookUser from '@lucide/svelte/icons/book-user';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import type { HelperCard } from '$lib/core/links/payloads';
  import { keepTypingOnPage } from '$lib/core/people/drafts/keep-typing';
  import { listedFromCards } from '$lib/features/helper/cards';
  import { cardsIn } from '$lib/features/helper/cards-file';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import FileButton from '$lib/ui/forms/FileButton.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Columns from './Columns.svelte';
  import { MAX_LIST_MEGABYTES, MAX_LIST_ROWS, RefusedList, type ListProblem } from './limits';
  import ListPreview from './ListPreview.svelte';
  import { peopleOf, type ReadList } from './table';

  interface ContactPicker {
    select(fields: ['name'], options: { multiple: true }): Promise<{ name: string[] }[]>;
  }

  const PROBLEMS: Record<ListProblem | 'nobody', () => string> = {
    'too-big': () => m.list_too_big({ megabytes: MAX_LIST_MEGABYTES }),
    'too-many': () => m.list_too_many({ rows: MAX_LIST_ROWS }),
    'old-excel': m.list_old_excel,
    newer: m.list_newer,
    unreadable: m.list_unreadable,
    nobody: m.list_nobody,
  };

  const isForToday = currentFragment() === 'today';
  const { contacts } = navigator as { contacts?: ContactPicker };
  const pasted = keepTypingOnPage('list', v.string(), '');
  let list = $state.raw<ReadList>();
  let cards = $state.raw<readonly HelperCard[]>();
  let problem = $state<keyof typeof PROBLEMS>();

  async function read(source: string | File): Promise<void> {
    problem = undefined;
    try {
      cards = await cardsIn(source);
      if (cards) return;
      const { readListFile, readListText } = await import('./read-list');
      show(await (typeof source === 'string' ? readListText(source) : readListFile(source)));
    } catch (error) {
      problem = error instanceof RefusedList ? error.problem : 'unreadable';
    }
  }

  function show(read: ReadList): void {
    if (peopleOf(read).length > 0) list = read;
    else problem = 'nobody';
  }

  function closePreview(): void {
    cards = undefined;
    list = undefined;
  }

  async function pickContacts(): Promise<void> {
    const picked = (await contacts?.select(['name'], { multiple: true }).catch(() => [])) ?? [];
    if (picked.length > 0)
      show({
        headings: [],
        columns: ['name'],
        rows: picked.map(({ name }) => name.slice(0, 1)),
        title: '',
      });
  }
</script>

{#if cards}
  <ListPreview
    people={listedFromCards(
      untrack(() => vault.records),
      cards,
    )}
    {isForToday}
    oncancel={closePreview}
  />
{:else if list}
  {const table = $derived(Array.isArray(list) ? undefined : list)}
  <ListPreview
    people={peopleOf(list)}
    title={table?.title}
    {isForToday}
    oncancel={closePreview}
    onadd={() => pasted.finish()}
  >
    {#if table}<Columns {table} onchange={(changed) => (list = changed)} />{/if}
  </ListPreview>
{:else}
  <Form onsubmit={() => read(pasted.value)}>
    <Screen title={m.list_title()} back={isForToday ? '/app/today/' : '/app/'}>
      <Field
        label={m.list_paste()}
        hint={m.list_paste_hint()}
        rows={6}
        bind:value={pasted.value}
        spellcheck={false}
      />
      <FileButton icon={FolderOpen} onpick={([file]) => read(file)}>{m.list_file()}</FileButton>
      {#if contacts}<Button icon={BookUser} onclick={pickContacts}>{m.list_contacts()}</Button>{/if}
      {#if problem}<Notice tone="error">{PROBLEMS[problem]()}</Notice>{/if}
      <p class="soft small">{m.list_about()}</p>
      {#snippet actions()}
        <Button icon={ArrowRight} tone="main" type="submit">
          {m.continue_on()}
        </Button>
      {/snippet}
    </Screen>
  </Form>
{/if}
