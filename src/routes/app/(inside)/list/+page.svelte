<script lang="ts">
  import AddList from '$lib/features/people/list/AddList.svelte';
</script>

<AddList />
