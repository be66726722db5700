<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileBraces from '@lucide/svelte/icons/file-braces';
  import FileText from '@lucide/svelte/icons/file-text';
  import Layers from '@lucide/svelte/icons/layers';
  import Table2 from '@lucide/svelte/icons/table-2';
  import Upload from '@lucide/svelte/icons/upload';
  import { everybody } from '$lib/core/people/people';
  import { m } from '$lib/paraglide/messages';
  import { saveFile } from '$lib/platform/device/save-file';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { takeSnapshot, type Snapshot } from './backup/contents';
  import { jsonExport, markdownExport } from './readable-export';

  const fromSnapshot = (write: (snapshot: Snapshot) => File) => async () =>
    write(await takeSnapshot());
  const fromPeople = (format: 'csvExport' | 'ankiExport') => async () =>
    (await import('./table-exports'))[format](everybody().filter(({ sample }) => !sample));

  async function exportAs(makeFile: () => Promise<File>): Promise<void> {
    const agreed = await confirmFirst({
      title: m.data_export_question(),
      consequence: m.data_export_consequence(),
      action: m.backup_download(),
      icon: Download,
      tone: 'main',
    });
    if (agreed) await save(async () => saveFile(await makeFile()));
  }
</script>

<Section title={m.data_export_title()}>
  <p>{m.data_export_about()}</p>
  <Button icon={FileText} onclick={() => exportAs(fromSnapshot(markdownExport))}>
    {m.data_export_markdown()}
  </Button>
  <Button icon={FileBraces} onclick={() => exportAs(fromSnapshot(jsonExport))}>
    {m.data_export_json()}
  </Button>
  <Button icon={Table2} onclick={() => exportAs(fromPeople('csvExport'))}>
    {m.data_export_csv()}
  </Button>
  <Button icon={Layers} onclick={() => exportAs(fromPeople('ankiExport'))}>
    {m.data_export_anki()}
  </Button>
  <Button icon={Upload} tone="quiet" to="/app/restore/">{m.data_import()}</Button>
</Section>
