/** What the face pipeline reports. */

/** Unit length. Two fingerprints are compared by their dot product. */
export type Fingerprint = Float32Array;

/** In the pixels of the frame as the camera gave it, never mirrored. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Measured on the face itself, not on the frame. */
export interface Quality {
  /** 0 is black, 1 is white. */
  light: number;
  /** The face's width in the frame's pixels. */
  width: number;
  /** 0 is featureless; higher is sharper. */
  sharpness: number;
  /** Something hides the mouth. Absent in an older lab recording. */
  isCovered?: boolean;
  /** Degrees turned to the side. */
  yaw: number;
  /** Degrees tipped up or down. */
  pitch: number;
}

/** In units that come from the distance between the eyes, so that leaning in changes nothing. */
export interface Mouth {
  /** Under 0.1 at rest, and over 0.7 on an open "ah". */
  opening: number;
  /** From corner to corner, as a share of the distance between the eyes. */
  width: number;
}

export interface Face {
  /** The same number for as long as a face is followed in one spot, even if the person changes. */
  track: number;
  box: Box;
  quality: Quality;
  fingerprint: Fingerprint;
  mouth: Mouth;
}

/** What the landmarks alone say about a face that is being followed. */
export type MouthSample = Pick<Face, 'track' | 'mouth'>;

/** Everything seen in one frame. */
export interface Reading {
  width: number;
  height: number;
  faces: Face[];
  /** The whole frame is too dark to hold a face, as under a finger or a coat. */
  isDark?: boolean;
}

/** A face this many times as wide as every other is the one that the user is talking to. */
export const MUCH_NEARER = 1.6;

export const MOST_FACES = { tracked: 8, inPhoto: 30 } as const;

/** A face in a still photo. */
export type SeenFace = Omit<Face, 'track'>;

/** One that may be kept. */
export interface PhotoFace extends SeenFace {
  /**
   * A JPEG of the upright head and nothing around it, from which the fingerprint can be made again.
   */
  crop: Blob;
  /** The share of the face that lies outside the picture. */
  outsideShare: number;
  /** The share of the face that is pure white, and has lost its detail. */
  burntShare: number;
}

export type Backend = 'webgl' | 'wasm';

/** Stored with fingerprints. Change it whenever old and new ones can no longer be compared. */
export const FINGERPRINT_VERSION = 'mobilefacenet-1';
export const FINGERPRINT_LENGTH = 192;
