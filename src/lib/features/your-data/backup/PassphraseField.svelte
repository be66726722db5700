<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { ComponentProps } from 'svelte';

  interface Props extends ComponentProps<typeof Field> {
    shown?: boolean;
  }

  let { value = $bindable(), shown = $bindable(false), ...field }: Props = $props();
</script>

<Field
  {...field}
  bind:value
  type={shown ? 'text' : 'password'}
  autocapitalize="none"
  spellcheck={false}
>
  {#snippet beside()}
    <Button icon={shown ? EyeOff : Eye} onclick={() => (shown = !shown)} round>
      {shown ? m.passphrase_hide() : m.passphrase_show()}
    </Button>
  {/snippet}
</Field>
