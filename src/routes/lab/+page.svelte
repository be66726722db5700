<script lang="ts">
  import LabPage from '$lib/features/lab/LabPage.svelte';
  import { m } from '$lib/paraglide/messages';
  import PageHead from '$lib/ui/PageHead.svelte';
</script>

<PageHead title={m.lab_title()} description={m.lab_intro()} />
<LabPage />
