/**
 * The bit rates for a clip: a speaking voice is clear at the first, and a pair of
 * hands at 720p at the second.
 */
const RATES = { audioBitsPerSecond: 32_000, videoBitsPerSecond: 400_000 };

/** Records a stream in the browser's own format, until `stop` aborts or the stream ends. */
export function recordClip(stream: MediaStream, stop: AbortSignal): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const recorder = new MediaRecorder(stream, RATES);
    // With no time slice, all of it comes in one piece at the end.
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = () => reject(new Error('The recording failed'));
    stop.addEventListener('abort', () => recorder.stop());
    recorder.start();
  });
}
