import type { CaptureProblem } from './capture-problem';

/** One is `lost` in the middle of a recording. */
export type MicrophoneProblem = CaptureProblem | 'lost';

/** The microphones that the browser will name, which it does only once one is allowed. */
export async function listMicrophones(): Promise<MediaDeviceInfo[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices.filter(({ kind, label }) => kind === 'audioinput' && label);
}

/** With no id, or that of a microphone which has been unplugged, the phone chooses. */
export async function openMicrophone(id?: string): Promise<MediaStream> {
  const plugged = (await listMicrophones()).some(({ deviceId }) => deviceId === id);
  return navigator.mediaDevices.getUserMedia({
    audio: {
      ...(plugged && { deviceId: { exact: id } }),
      channelCount: 1,
      // These are tuned for one near voice on a call, and swallow a person across the table.
      echoCancellation: false,
      noiseSuppression: false,
      autoGainControl: true,
    },
  });
}

export function closeMicrophone(microphone: MediaStream): void {
  for (const track of microphone.getTracks()) track.stop();
}
