import { base64 } from '@scure/base';
import * as v from 'valibot';
import { findPerson } from '$lib/core/people/people';
import { PERSON, type PersonId } from '$lib/core/people/person';
import { RecordingSchema, type VoiceRecording } from '$lib/platform/relay/protocol';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';

/**
 * A line spoken by the relay's voice. The recording keeps the `text` that it says, and plays for no
 * other.
 */
const VoiceSchema = v.object({ ...RecordingSchema.entries, text: v.string() });
export type Voice = v.InferOutput<typeof VoiceSchema>;

export const VOICE: RecordKind<Voice> = { name: 'voice', schema: VoiceSchema, bulky: true };

export async function isPlayable({ audio }: VoiceRecording): Promise<boolean> {
  try {
    const decoder = new OfflineAudioContext({ length: 1, sampleRate: 44_100 });
    return (await decoder.decodeAudioData(Uint8Array.from(base64.decode(audio)).buffer)).length > 0;
  } catch {
    return false;
  }
}

export function storeVoice(id: PersonId, voice: Voice): Promise<void> {
  return vault.commit((edit) => {
    // The person may have been removed while the relay worked.
    if (edit.get(PERSON, id)) edit.put(VOICE, voice, id);
  });
}

export function deleteVoice(id: PersonId): Promise<void> {
  return vault.commit((edit) => edit.remove(VOICE, id));
}

/** The stored voice of this line, if it has one. */
export async function recordingOf(text: string): Promise<Blob | null> {
  const id = vault.records.ids(VOICE).find((owner) => findPerson(owner)?.line.text === text);
  const voice = id === undefined ? undefined : await vault.load(VOICE, id);
  if (voice?.text !== text) return null;
  return new Blob([new Uint8Array(base64.decode(voice.audio))], { type: voice.type });
}
