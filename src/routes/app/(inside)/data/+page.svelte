<script lang="ts">
  import YourData from '$lib/features/your-data/YourData.svelte';
</script>

<YourData />
