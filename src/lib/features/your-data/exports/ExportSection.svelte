<!-- The four readable exports, and the way to import one of them. -->
<script lang="ts">
  import FileBraces from '@lucide/svelte/icons/file-braces';
  import FileText from '@lucide/svelte/icons/file-text';
  import Layers from '@lucide/svelte/icons/layers';
  import Table2 from '@lucide/svelte/icons/table-2';
  import Upload from '@lucide/svelte/icons/upload';
  import { everybody } from '$lib/core/people/people';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { takeSnapshot } from '../backup/contents';
  import type { Export } from './export';
  import ExportDialog from './ExportDialog.svelte';
  import { jsonExport, markdownExport } from './readable-export';

  let made = $state.raw<Export>();

  async function makeMarkdown(): Promise<void> {
    const file = markdownExport(await takeSnapshot());
    made = { file, lacks: m.export_markdown_lacks(), leftOut: [] };
  }

  async function makeJson(): Promise<void> {
    const file = jsonExport(await takeSnapshot());
    made = { file, lacks: m.export_json_lacks(), leftOut: [] };
  }

  async function makeTable(format: 'csvExport' | 'ankiExport'): Promise<void> {
    const formats = await import('./table-exports');
    made = formats[format](everybody(), vault.records);
  }
</script>

<Section title={m.export_title()}>
  <p>{m.export_about()}</p>
  <Button icon={FileText} onclick={() => save(makeMarkdown)}>{m.export_markdown()}</Button>
  <Button icon={FileBraces} onclick={() => save(makeJson)}>{m.export_json()}</Button>
  <Button icon={Table2} onclick={() => save(() => makeTable('csvExport'))}>{m.export_csv()}</Button>
  <Button icon={Layers} onclick={() => save(() => makeTable('ankiExport'))}>
    {m.export_anki()}
  </Button>
  <Button icon={Upload} tone="quiet" to="/app/restore/">{m.data_import()}</Button>
</Section>

{#if made}<ExportDialog {made} onclose={() => (made = undefined)} />{/if}
