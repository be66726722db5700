<script lang="ts">
  import Today from '$lib/features/practice/today/Today.svelte';
</script>

<Today />
