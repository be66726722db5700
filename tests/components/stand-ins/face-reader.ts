/**
 * Stands in for the face worker. It looks at no pixels, and reports whatever a test has put in
 * view.
 */

const SYLLABLE_MS = 420;

let inView = [];
let isDark = false;
/** Photos are examined only once this resolves. */
let examining;

/** `x`, `y` and `size` are shares of the frame. Anything else overrides a good face's quality. */
export const face = (fingerprint, placement = {}) => ({ fingerprint, ...placement });

export function show(...faces) {
  inView = faces;
  isDark = false;
}

export function coverLens() {
  inView = [];
  isDark = true;
}

/** Makes photos wait, until the function that this returns is called. */
export function holdPhotos() {
  let release;
  examining = new Promise((resolve) => (release = resolve));
  return release;
}

function facesIn(frame) {
  const { width, height } = frame;
  frame.close();
  const faces = inView.map((seen, index) => {
    const {
      fingerprint,
      x = 0.5,
      y = 0.4,
      size = 0.25,
      track = index + 1,
      talks,
      ...quality
    } = seen;
    const side = size * Math.min(width, height);
    const opening = talks
      ? 0.35 + 0.35 * Math.sin((2 * Math.PI * performance.now()) / SYLLABLE_MS)
      : 0;
    return {
      track,
      fingerprint,
      box: { x: x * width - side / 2, y: y * height - side / 2, width: side, height: side },
      mouth: { opening, width: 0.8 },
      quality: { light: 0.5, width: 200, sharpness: 1, yaw: 0, pitch: 0, ...quality },
    };
  });
  return { width, height, faces, isDark };
}

function blankCrop() {
  const canvas = new OffscreenCanvas(8, 8);
  canvas.getContext('2d');
  return canvas.convertToBlob({ type: 'image/jpeg' });
}

export async function openFaceReader() {
  return {
    backend: 'wasm',
    read: async (frame) => facesIn(frame),
    sampleMouths: async (frame) => facesIn(frame).faces,
    async readPortrait(photo) {
      await examining;
      const crop = await blankCrop();
      return facesIn(photo).faces.map((seen) => ({
        outsideShare: 0,
        burntShare: 0,
        ...seen,
        crop,
      }));
    },
    readGroup: async (photo) => facesIn(photo).faces,
    forget: async () => {},
    close() {},
  };
}
