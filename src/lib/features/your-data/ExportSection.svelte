<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { saveFile } from '$lib/platform/device/save-file';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { takeSnapshot, type Snapshot } from './backup/contents';
  import Download from '@lucide/svelte/icons/download';
  import FileBraces from '@lucide/svelte/icons/file-braces';
  import FileText from '@lucide/svelte/icons/file-text';
  import Upload from '@lucide/svelte/icons/upload';
  import { jsonExport, markdownExport } from './readable-export';

  async function exportAs(makeFile: (snapshot: Snapshot) => File): Promise<void> {
    const agreed = await confirmFirst({
      title: m.data_export_question(),
      consequence: m.data_export_consequence(),
      action: m.backup_download(),
      icon: Download,
      tone: 'main',
    });
    if (agreed) await save(async () => saveFile(makeFile(await takeSnapshot())));
  }
</script>

<Section title={m.data_export_title()}>
  <p>{m.data_export_about()}</p>
  <Button icon={FileText} onclick={() => exportAs(markdownExport)}>
    {m.data_export_markdown()}
  </Button>
  <Button icon={FileBraces} onclick={() => exportAs(jsonExport)}>{m.data_export_json()}</Button>
  <Button icon={Upload} tone="quiet" to="/app/restore/">{m.data_import()}</Button>
</Section>
