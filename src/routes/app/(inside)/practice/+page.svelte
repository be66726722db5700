<script lang="ts">
  import Practice from '$lib/features/practice/Practice.svelte';
</script>

<Practice />
