<script lang="ts">
  import { formatShare } from '$lib/platform/i18n/format';

  let { label, share }: { label: string; share: number } = $props();
  const id = $props.id();
</script>

<div class="card row">
  <label for={id}>{label}</label>
  <span class="soft" aria-hidden="true">{formatShare(share)}</span>
  <progress {id} value={share}></progress>
</div>

<style>
  div {
    justify-content: space-between;
  }
  progress {
    width: 100%;
    height: 12px;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--pill);
    appearance: none;
    background: var(--sunken);
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--indigo);
  }
  progress::-moz-progress-bar {
    background: var(--indigo);
  }
</style>
