import type { CaptureProblem } from './capture-problem';
import { isUnplugged, listDevices, openDevice } from './media-devices';

/** Why a microphone can't be used. `lost` means that it stopped in the middle of a recording. */
export type MicrophoneProblem = CaptureProblem | 'lost';

/**
 * How browsers label a device's own microphone, the surest first. A Mac can also offer an iPhone's.
 */
const BUILT_IN = [/built-?in|internal|macbook/i, /speakerphone|iphone|ipad/i];

function open(id?: string): Promise<MediaStream> {
  return openDevice('microphone', {
    ...(id && { deviceId: { exact: id } }),
    channelCount: 1,
    // These are tuned for one near voice on a call, and swallow a person across the table.
    echoCancellation: false,
    noiseSuppression: false,
    autoGainControl: true,
  });
}

/**
 * Opens the built-in microphone. Left to itself, a phone picks the earbud's, which hardly hears the
 * other person.
 */
async function openBuiltIn(): Promise<MediaStream> {
  const usual = await open();
  const devices = await listDevices('microphone').catch(() => []);
  const [builtIn] = BUILT_IN.flatMap((name) => devices.filter(({ label }) => name.test(label)));
  if (!builtIn || builtIn.label === labelOfMicrophone(usual)) return usual;
  closeMicrophone(usual);
  return open(builtIn.deviceId);
}

/**
 * Opens the microphone with this id. With no id, or if that one has been unplugged, it opens the
 * built-in one.
 */
export function openMicrophone(id?: string): Promise<MediaStream> {
  if (!id) return openBuiltIn();
  return open(id).catch((error: unknown) => {
    if (isUnplugged(error)) return openBuiltIn();
    throw error;
  });
}

export const labelOfMicrophone = (microphone: MediaStream): string =>
  microphone.getTracks()[0]?.label ?? '';

export function closeMicrophone(microphone: MediaStream): void {
  for (const track of microphone.getTracks()) track.stop();
}
