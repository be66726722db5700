import { hush } from '$lib/platform/device/sound/sound-queue';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import * as v from 'valibot';

const ANSWER_LASTS_MS = 60 * 60 * 1000;

const AnswerSchema = v.object({ heard: v.boolean(), at: v.number() });
export const ANSWER: RecordKind<v.InferOutput<typeof AnswerSchema>> = {
  name: 'earbud',
  schema: AnswerSchema,
};

/** Whether the user has said that sound goes to their earbud. No browser can tell by itself. */
class Earbud {
  /**
   * Whether the user's yes has been taken back. It is held in memory so that it takes effect at
   * once, even if the write that follows fails.
   */
  #takenBack = $state(false);

  get checked(): boolean {
    return !this.#takenBack && vault.records.get(ANSWER)?.heard === true;
  }

  get everAnswered(): boolean {
    return vault.records.get(ANSWER) !== undefined;
  }

  get answeredLately(): boolean {
    const age = Date.now() - (vault.records.get(ANSWER)?.at ?? 0);
    return age >= 0 && age < ANSWER_LASTS_MS;
  }

  async answer(heard: boolean): Promise<void> {
    if (!heard) this.#mute();
    await vault.commit((edit) => edit.put(ANSWER, { heard, at: Date.now() }));
    this.#takenBack = false;
  }

  /** Forgets the answer and stops all sound, after a skipped check or a change of audio device. */
  async takeBack(): Promise<void> {
    this.#mute();
    if (this.everAnswered) await vault.commit((edit) => edit.remove(ANSWER));
  }

  #mute(): void {
    this.#takenBack = true;
    hush();
  }
}

export const earbud = new Earbud();
