<script lang="ts">
  import GroupPhoto from '$lib/features/people/group-photo/GroupPhoto.svelte';
</script>

<GroupPhoto />
