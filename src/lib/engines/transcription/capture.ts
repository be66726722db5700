import workletUrl from './capture-worklet?worker&url';
import { CAPTURE_PROCESSOR, SAMPLE_RATE } from './sound';

/** Gives a microphone's sound in blocks, until the function that it returns is called. */
export async function capture(
  microphone: MediaStream,
  onSound: (sound: Float32Array) => void,
  onLost: () => void,
): Promise<() => void> {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  try {
    await context.audioWorklet.addModule(workletUrl);
    const worklet = new AudioWorkletNode(context, CAPTURE_PROCESSOR, {
      channelCount: 1,
      channelCountMode: 'explicit',
    });
    // The worklet's output is silent. Some browsers run only what leads to the speaker.
    context.createMediaStreamSource(microphone).connect(worklet).connect(context.destination);
    await context.resume();
    if (!microphone.active) throw new Error('The microphone has already stopped');

    const tracks = microphone.getAudioTracks();
    worklet.port.onmessage = ({ data }: MessageEvent<Float32Array>) => onSound(data);
    for (const track of tracks) track.onended = onLost;
    // A phone call interrupts the context, and leaves the microphone looking alive.
    context.onstatechange = () => {
      if (context.state !== 'running') onLost();
    };
    return () => {
      worklet.port.onmessage = null;
      context.onstatechange = null;
      void context.close();
    };
  } catch (error) {
    void context.close();
    throw error;
  }
}
