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
  #timesTakenBack = 0;

  get checked(): boolean {
    return !this.#takenBack && vault.records.get(ANSWER)?.heard === true;
  }

  get answeredLately(): boolean {
    const age = Date.now() - (vault.records.get(ANSWER)?.at ?? 0);
    return age >= 0 && age < ANSWER_LASTS_MS;
  }

  async answer(heard: boolean): Promise<void> {
    if (!heard) this.#mute();
    const before = this.#timesTakenBack;
    await vault.commit((edit) => edit.put(ANSWER, { heard, at: Date.now() }));
    // The earbud may have gone while the Yes was being saved.
    if (this.#timesTakenBack === before) this.#takenBack = false;
    else if (heard) await this.#forget();
  }

  /** Forgets the answer and stops all sound, after a skipped check or a change of audio device. */
  async takeBack(): Promise<void> {
    this.#mute();
    await this.#forget();
  }

  async #forget(): Promise<void> {
    if (vault.records.get(ANSWER)) await vault.commit((edit) => edit.remove(ANSWER));
  }

  #mute(): void {
    this.#takenBack = true;
    this.#timesTakenBack++;
    hush();
  }
}

export const earbud = new Earbud();
