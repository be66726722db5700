import { captureProblem, type CaptureProblem } from './capture-problem';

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

/** The cameras that the browser will name, which it does only once the camera is allowed. */
export async function listCameras(): Promise<MediaDeviceInfo[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices.filter(({ kind, label }) => kind === 'videoinput' && label);
}

/** `choice` is `environment`, `user` or a device's id. A phone without that camera gives another. */
export async function openCamera(choice: string): Promise<Feed> {
  const plugged = (await listCameras()).some(({ deviceId }) => deviceId === choice);
  const which = plugged
    ? { deviceId: { exact: choice } }
    : { facingMode: { ideal: choice === 'user' ? 'user' : 'environment' } };
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: false,
    video: { ...which, width: { ideal: 1280 }, height: { ideal: 720 } },
  });
  return { stream, stop: () => stream.getTracks().forEach((track) => track.stop()) };
}

/** Holds at most one feed, and says what became of it. */
export class Camera {
  status = $state.raw<CameraStatus>({ state: 'starting' });
  #feed: Feed | undefined;
  #attempt = 0;

  async start(open: () => Feed | Promise<Feed>): Promise<void> {
    this.stop();
    const attempt = this.#attempt;
    try {
      const feed = await open();
      // The permission prompt can outlast the screen that asked.
      if (attempt === this.#attempt) this.#goLive(feed);
      else feed.stop();
    } catch (error) {
      if (attempt === this.#attempt)
        this.status = { state: 'failed', problem: captureProblem(error) };
    }
  }

  stop(): void {
    this.#attempt++;
    this.#feed?.stop();
    this.#feed = undefined;
    this.status = { state: 'starting' };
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
