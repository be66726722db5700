<!-- The message that carries a request, in one language. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { addressOf } from '$lib/core/links/address';
  import { routeFor } from '$lib/core/links/codec';
  import ShareLink from '$lib/core/links/ShareLink.svelte';
  import { keepTyping } from '$lib/core/people/drafts/keep-typing';
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { getLocale, type Locale } from '$lib/paraglide/runtime';
  import Field from '$lib/ui/forms/Field.svelte';
  import type { OpenRequest } from './requests';

  /**
   * The most characters in the message. The answer may quote it, and must still be short enough to
   * paste.
   */
  const LONGEST_MESSAGE = 1000;

  let { request, locale }: { request: OpenRequest; locale: Locale } = $props();

  const { id, token, terms } = $derived(request);
  const namesCondition = $derived(settings.nameCondition);
  const url = $derived(
    addressOf(
      routeFor({ kind: 'request', token, terms, locale: getLocale(), namesCondition }),
      locale,
    ),
  );
  const wording = keepTyping(
    untrack(() => `${id}/${token}/${namesCondition}/${locale}`),
    v.string(),
    untrack(suggestedWording),
  );

  function suggestedWording(): string {
    const reason = (namesCondition ? m.ask_face_blindness : m.ask_bad_with_faces)({}, { locale });
    return (terms.isChild ? m.ask_wording_guardian : m.ask_wording)(
      { name: terms.name, reason },
      { locale },
    );
  }
</script>

<Field
  label={m.ask_message()}
  hint={m.ask_message_hint()}
  bind:value={wording.value}
  lang={locale}
  rows={5}
  limit={LONGEST_MESSAGE}
/>
<ShareLink {url} wording={wording.value} />
