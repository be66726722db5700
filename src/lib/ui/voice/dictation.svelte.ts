import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { dictatesOnPhone, listen, type DictationFailure } from '$lib/platform/device/dictation';
import { REGIONAL_TAGS } from '$lib/platform/i18n/languages';
import { confirmFirst } from '../confirmation.svelte';
import Mic from '@lucide/svelte/icons/mic';

/**
 * What the user has agreed to, for this visit only. A yes to dictation on the phone is not a yes to
 * sending audio.
 */
export const dictationAgreed = { onPhone: false, sent: false };
/** Stops whichever field is listening. There is one microphone, so one field listens at a time. */
let stopListening: (() => void) | undefined;

async function askOnce(onPhone: boolean): Promise<boolean> {
  const way = onPhone ? 'onPhone' : 'sent';
  dictationAgreed[way] ||= await confirmFirst({
    title: m.dictation_ask(),
    consequence: onPhone ? m.dictation_on_phone() : m.dictation_may_send(),
    action: m.dictation_start(),
    icon: Mic,
    tone: 'main',
  });
  return dictationAgreed[way];
}

/** Dictation into one field. */
export class Dictation {
  state = $state<'idle' | 'starting' | 'listening'>('idle');
  failure = $state<DictationFailure>();
  onPhone = $state(false);
  #stops = 0;

  async start(onwords: (words: string) => void, onend: () => void): Promise<void> {
    const stops = this.#stops;
    const lang = REGIONAL_TAGS[getLocale()];
    this.onPhone = await dictatesOnPhone(lang);
    // The field may have left the screen meanwhile.
    if (stops !== this.#stops || !(await askOnce(this.onPhone))) return;
    stopListening?.();
    this.failure = undefined;
    this.state = 'starting';
    stopListening = listen(lang, this.onPhone, {
      onstart: () => (this.state = 'listening'),
      onwords,
      onend: (failure) => {
        this.state = 'idle';
        this.failure = failure;
        onend();
      },
    });
  }

  stop(): void {
    this.#stops++;
    this.failure = undefined;
    if (this.state !== 'idle') stopListening?.();
  }
}
