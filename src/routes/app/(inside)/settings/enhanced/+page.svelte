<script lang="ts">
  import EnhancedScreen from '$lib/features/enhanced/EnhancedScreen.svelte';
</script>

<EnhancedScreen />
