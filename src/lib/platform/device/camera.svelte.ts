import { captureProblem, type CaptureProblem } from './capture-problem';
import { isUnplugged, openDevice } from './media-devices';

export type CameraProblem = CaptureProblem | 'stopped';

export type CameraStatus =
  | { state: 'starting' }
  | { state: 'live'; stream: MediaStream; mirrored: boolean }
  | { state: 'failed'; problem: CameraProblem };

/** A running source of video. */
export interface Feed {
  stream: MediaStream;
  stop(): void;
}

/**
 * Opens a camera. `choice` is `environment`, `user` or a device's id. A phone without that camera
 * gives another.
 */
export async function openCamera(choice: string): Promise<Feed> {
  const size = { width: { ideal: 1920 }, height: { ideal: 1080 } };
  const facing = (side: string): Promise<MediaStream> =>
    openDevice('camera', { ...size, facingMode: { ideal: side } });
  const stream = await (choice === 'user' || choice === 'environment'
    ? facing(choice)
    : openDevice('camera', { ...size, deviceId: { exact: choice } }).catch((error: unknown) => {
        if (isUnplugged(error)) return facing('environment');
        throw error;
      }));
  return { stream, stop: () => stream.getTracks().forEach((track) => track.stop()) };
}

/** Lowers the camera's resolution to 720p. A camera that refuses goes on as it is. */
export function lowerResolution(video: HTMLVideoElement): void {
  const [track] = (video.srcObject as MediaStream | null)?.getVideoTracks() ?? [];
  if (!track || Math.min(video.videoWidth, video.videoHeight) <= 720) return;
  track
    .applyConstraints({ ...track.getConstraints(), width: { ideal: 1280 }, height: { ideal: 720 } })
    .catch(console.error);
}

/** Holds at most one feed, and says what became of it. */
export class Camera {
  status = $state.raw<CameraStatus>({ state: 'starting' });
  #feed: Feed | undefined;
  #attempt = new AbortController();

  async start(open: () => Feed | Promise<Feed>): Promise<void> {
    this.stop();
    const { signal } = this.#attempt;
    // Phones end the camera while the page is away.
    const reopenIfEnded = (): void => {
      if (!document.hidden && this.#hasEnded) void this.start(open);
    };
    document.addEventListener('visibilitychange', reopenIfEnded, { signal });
    try {
      const feed = await open();
      // The permission prompt can outlast the screen that asked.
      if (signal.aborted) feed.stop();
      else this.#goLive(feed);
    } catch (error) {
      if (!signal.aborted) this.status = { state: 'failed', problem: captureProblem(error) };
    }
  }

  stop(): void {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#feed?.stop();
    this.#feed = undefined;
    this.status = { state: 'starting' };
  }

  get #hasEnded(): boolean {
    const { status } = this;
    return status.state === 'failed'
      ? status.problem === 'stopped'
      : this.#feed?.stream.active === false;
  }

  #goLive(feed: Feed): void {
    const [track] = feed.stream.getVideoTracks();
    track?.addEventListener('ended', () => {
      if (this.#feed === feed) this.status = { state: 'failed', problem: 'stopped' };
    });
    this.#feed = feed;
    const mirrored = track?.getSettings().facingMode === 'user';
    this.status = { state: 'live', stream: feed.stream, mirrored };
  }
}
