/**
 * Reads QR codes from the camera. Import it only when scanning: the decoder is a large download.
 */
import type { FrameSource } from '$lib/platform/device/frames';
import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from 'barcode-detector/ponyfill';
import decoderUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

/**
 * The pause between two scans. It is short enough to feel instant, and leaves the preview smooth.
 */
const PAUSE_MS = 150;
/**
 * Points the library at Halo's own copy of the decoder, which it would otherwise fetch from a CDN.
 */
const OVERRIDES = { locateFile: (): string => decoderUrl };

/** Reports each QR code that the camera sees, until `signal` aborts. */
export async function watchForCodes(
  frames: FrameSource,
  signal: AbortSignal,
  oncode: (text: string) => void,
): Promise<void> {
  try {
    await prepareZXingModule({ overrides: OVERRIDES, fireImmediately: true });
  } catch (error) {
    // A failed download would otherwise be remembered, and fail every retry.
    purgeZXingModule();
    throw error;
  }
  const detector = new BarcodeDetector({ formats: ['qr_code'] });
  while (!signal.aborted) {
    const frame = await frames.takeFresh();
    const codes = frame ? await detector.detect(frame).finally(() => frame.close()) : [];
    if (codes[0] && !signal.aborted) oncode(codes[0].rawValue);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
