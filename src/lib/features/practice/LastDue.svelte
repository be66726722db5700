<!--
  Says when the card that was just rated is next due. It names nobody, since the card that follows
  may be the same one.
-->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { triesOf } from './log';
  import { dueDay } from './schedule';

  let { id }: { id: string | undefined } = $props();
  const day = $derived(id && dueDay(triesOf(id)));
</script>

<p class={['soft small', { unseen: !day }]} role="status">
  {day && m.practice_last_card({ day: formatDay(day) })}
</p>
