<!--
  Goes with a view that stands in for a screen at its address. It has an entry in the history, so
  that Back closes that view.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import { openSubstep } from './way-back.svelte';

  let { onback }: { onback: () => void } = $props();

  onMount(() => openSubstep(() => onback()));
</script>
