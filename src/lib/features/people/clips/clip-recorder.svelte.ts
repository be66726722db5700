import { CLIP_SECONDS, MOST_CLIP_KILOBYTES, type ClipRole } from '$lib/core/people/clips/clips';
import { captureProblem, type CaptureProblem } from '$lib/platform/device/capture-problem';
import { openDevice } from '$lib/platform/device/media-devices';
import { openMicrophone } from '$lib/platform/device/microphone';
import { recordClip } from '$lib/platform/device/record-clip';

/** The wait before a sign is recorded, in which to put the phone down and raise both hands. */
const LEAD_IN_SECONDS = 3;

const openFrontCamera = (): Promise<MediaStream> =>
  openDevice('camera', { facingMode: { ideal: 'user' }, width: { ideal: 480 } });

/** Records one clip. The camera or microphone is on only while `record` runs. */
export class ClipRecorder {
  phase = $state<'idle' | 'opening' | 'lead-in' | 'recording'>('idle');
  secondsLeft = $state(0);
  stream = $state.raw<MediaStream>();
  problem = $state<CaptureProblem | 'empty' | 'too-big'>();
  #stop = new AbortController();

  constructor(private readonly role: ClipRole) {}

  /** Records and returns the clip, or null if that failed or `cancelled` aborted. */
  async record(cancelled: AbortSignal): Promise<Blob | null> {
    this.phase = 'opening';
    this.problem = undefined;
    this.#stop = new AbortController();
    const stop = AbortSignal.any([cancelled, this.#stop.signal]);
    try {
      const stream = await (this.role === 'sign' ? openFrontCamera() : openMicrophone());
      this.stream = stream;
      if (this.role === 'sign') await this.#countDown('lead-in', LEAD_IN_SECONDS, stop);
      if (stop.aborted) return null;
      void this.#countDown('recording', CLIP_SECONDS[this.role], stop).then(() => this.stop());
      const clip = await recordClip(stream, stop);
      if (cancelled.aborted) return null;
      if (clip.size === 0) this.problem = 'empty';
      if (clip.size > MOST_CLIP_KILOBYTES * 1000) this.problem = 'too-big';
      return this.problem ? null : clip;
    } catch (error) {
      this.problem = captureProblem(error);
      return null;
    } finally {
      this.stop();
      for (const track of this.stream?.getTracks() ?? []) track.stop();
      this.phase = 'idle';
      this.stream = undefined;
    }
  }

  stop(): void {
    this.#stop.abort();
  }

  #countDown(phase: 'lead-in' | 'recording', seconds: number, stop: AbortSignal): Promise<void> {
    this.phase = phase;
    this.secondsLeft = seconds;
    return new Promise((resolve) => {
      const end = (): void => {
        clearInterval(ticking);
        resolve();
      };
      const ticking = setInterval(() => {
        this.secondsLeft -= 1;
        if (this.secondsLeft <= 0) end();
      }, 1000);
      if (stop.aborted) end();
      stop.addEventListener('abort', end);
    });
  }
}
