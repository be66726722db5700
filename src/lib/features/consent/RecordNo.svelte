<!-- Records a No that only the user can vouch for, once they have confirmed it. -->
<script lang="ts">
  import UserX from '@lucide/svelte/icons/user-x';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';

  interface Props {
    name: string;
    tone?: 'main' | 'plain';
    onconfirm: () => void;
  }

  let { name, tone, onconfirm }: Props = $props();

  async function ask(): Promise<void> {
    const question = {
      title: m.answer_place_title({ name }),
      consequence: m.answer_place_consequence(),
      action: m.answer_place(),
      icon: UserX,
    };
    if (await confirmFirst(question)) onconfirm();
  }
</script>

<Button icon={UserX} {tone} onclick={ask}>{m.answer_place()}</Button>
