<script lang="ts">
  import AddList from '$lib/features/lists/AddList.svelte';
</script>

<AddList />
