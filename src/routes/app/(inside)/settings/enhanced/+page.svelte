<script lang="ts">
  import EnhancedScreen from '$lib/enhanced/EnhancedScreen.svelte';
</script>

<EnhancedScreen />
