<script lang="ts">
  import LockSettings from '$lib/core/lock/LockSettings.svelte';
</script>

<LockSettings />
