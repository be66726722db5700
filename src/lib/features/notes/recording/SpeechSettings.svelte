<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { m } from '$lib/paraglide/messages';
  import { formatMegabytes } from '$lib/platform/i18n/format-size';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { speechDownload } from './speech-download.svelte';
  import SpeechOffer from './SpeechOffer.svelte';

  const { status, bytes } = $derived(speechDownload);
  /** The share of the model that is on this phone. A download that broke off takes room too. */
  const share = $derived(
    status.state === 'absent' ? status.share : Number(status.state === 'kept'),
  );

  async function remove(): Promise<void> {
    const agreed = await confirmFirst({
      title: m.recording_model_remove_title(),
      consequence: m.recording_model_remove_consequence({ size: formatMegabytes(bytes * share) }),
      action: m.recording_model_remove(),
      icon: Trash,
    });
    if (agreed) await save(() => speechDownload.remove());
  }
</script>

<Section title={m.recording_text_title()}>
  <p>{m.recording_english_only()}</p>
  <SpeechOffer />
  {#if share > 0}
    <Button icon={Trash} tone="danger" onclick={remove}>{m.recording_model_remove()}</Button>
  {/if}
</Section>
