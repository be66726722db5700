import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import {
  AUDIO_BYTE_LIMIT,
  type Language,
  type VoiceRecording,
} from '../../src/lib/platform/relay/protocol';
import { RelayRefusal } from './refusal';

const WAV_HEADER_BYTES = 44;

/**
 * Speaks a text with espeak-ng, as a WAV recording. The text goes in on stdin, where neither a
 * shell nor the list of processes sees it.
 */
export async function espeak(
  text: string,
  language: Language,
  signal: AbortSignal,
): Promise<VoiceRecording> {
  const running = promisify(execFile)('espeak-ng', ['-v', language, '--stdin', '--stdout'], {
    encoding: 'buffer',
    maxBuffer: AUDIO_BYTE_LIMIT,
    signal,
  });
  // A broken pipe also shows as a failed run, which says more.
  running.child.stdin?.on('error', () => undefined).end(text);
  const { stdout: wav } = await running.catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT'
      ? new RelayRefusal('unsupported', 'espeak-ng is not installed')
      : error;
  });
  // Writing to a pipe, espeak-ng can't go back to fill in the two lengths.
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - WAV_HEADER_BYTES, WAV_HEADER_BYTES - 4);
  return { type: 'audio/wav', audio: wav.toString('base64') };
}
