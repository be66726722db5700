<script lang="ts">
  import LabPage from '$lib/lab/LabPage.svelte';
</script>

<LabPage />
