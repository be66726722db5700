export interface FrameSource {
  /** The frame on show, or null if it has been taken before, has no pixels or can't be seen. */
  takeFresh(): Promise<ImageBitmap | null>;
}

export function framesOf(video: HTMLVideoElement, signal: AbortSignal): FrameSource {
  let composited = 0;
  let taken = 0;
  const count = (): void => {
    composited++;
    if (!signal.aborted) video.requestVideoFrameCallback(count);
  };
  video.requestVideoFrameCallback(count);

  return {
    async takeFresh() {
      // `totalVideoFrames` keeps counting while the video is covered, but Firefox leaves it at 0
      // for a camera, so the composited frames are the fallback.
      const delivered = video.getVideoPlaybackQuality().totalVideoFrames || composited;
      const [track] = (video.srcObject as MediaStream | null)?.getVideoTracks() ?? [];
      const showing = track?.readyState === 'live' && !track.muted && !video.paused;
      if (document.hidden || !showing || delivered === taken) return null;
      taken = delivered;
      return createImageBitmap(video).catch(() => null);
    },
  };
}
