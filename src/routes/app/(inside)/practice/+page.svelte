<script lang="ts">
  import Practice from '$lib/practice/Practice.svelte';
</script>

<Practice />
