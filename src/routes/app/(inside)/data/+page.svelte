<script lang="ts">
  import YourData from '$lib/your-data/YourData.svelte';
</script>

<YourData />
