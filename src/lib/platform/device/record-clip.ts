/**
 * The bit rates for a clip: a speaking voice is clear at the first, and a pair of
 * hands at 720p at the second.
 */
const RATES = { audioBitsPerSecond: 32_000, videoBitsPerSecond: 400_000 };

/**
 * The video formats that both Chrome and Safari play, best first. Left to choose, Chrome may put
 * H.264 in Matroska, which an iPhone refuses.
 */
const VIDEO_TYPES = ['video/mp4;codecs=avc1', 'video/webm;codecs=vp8'];

function typeFor(stream: MediaStream): string | undefined {
  if (stream.getVideoTracks().length === 0) return undefined;
  return VIDEO_TYPES.find((type) => MediaRecorder.isTypeSupported(type));
}

/** Records a stream until `stop` aborts or the stream ends. */
export function recordClip(stream: MediaStream, stop: AbortSignal): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const recorder = new MediaRecorder(stream, { ...RATES, mimeType: typeFor(stream) });
    // With no time slice, all of it comes in one piece at the end.
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = () => reject(new Error('The recording failed'));
    stop.addEventListener('abort', () => recorder.stop());
    recorder.start();
  });
}
