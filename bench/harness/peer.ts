/** @vladmandic/face-api, which brings its own copy of TF.js. */
import * as faceapi from '@vladmandic/face-api';
import type { Backend } from '../../src/lib/engines/face/reading';

/** The part of its TF.js that its types leave out. */
const tf = faceapi.tf as unknown as {
  setWasmPaths(folder: string): void;
  setBackend(name: Backend): Promise<boolean>;
};
tf.setWasmPaths('/peer-wasm/');

/** Gives a function that fingerprints every face in a frame, and counts them. */
export async function openPeer(
  backend: Backend,
  inputSize?: number,
): Promise<(frame: HTMLCanvasElement) => Promise<number>> {
  if (!(await tf.setBackend(backend))) throw new Error(`face-api couldn't start on ${backend}.`);
  const { tinyFaceDetector, faceLandmark68Net, faceRecognitionNet } = faceapi.nets;
  for (const net of [tinyFaceDetector, faceLandmark68Net, faceRecognitionNet]) {
    await net.loadFromUri('/peer-models');
  }
  return async (frame) => {
    const faces = await faceapi
      .detectAllFaces(frame, new faceapi.TinyFaceDetectorOptions({ inputSize }))
      .withFaceLandmarks()
      .withFaceDescriptors();
    return faces.length;
  };
}
