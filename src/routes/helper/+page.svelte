<script lang="ts">
  import HelperPage from '$lib/cards/HelperPage.svelte';
</script>

<HelperPage />
