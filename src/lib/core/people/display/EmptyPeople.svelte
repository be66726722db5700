<script lang="ts">
  import Ring from '$lib/ui/Ring.svelte';

  let { text }: { text: string } = $props();
</script>

<div class="stack">
  <span class="on-iron"><Ring state="maybe" /></span>
  <p>{text}</p>
</div>

<style>
  div {
    align-items: center;
    margin-block: auto;
    text-align: center;
  }
  span {
    --ring-weight: 4;
    --ring-pitch: 5;
    width: 150px;
    padding: 26px;
    border: 1px solid var(--rule);
    border-radius: 50%;
  }

  @media (height < 620px) {
    span {
      display: none;
    }
  }
</style>
