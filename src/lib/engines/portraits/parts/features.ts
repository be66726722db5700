/**
 * The proportions and colours of one drawn face. Lengths are in drawing units, from the point
 * between the eyes, with y downwards. A head is about 176 wide. Widths are measured from the
 * middle, so they are half of what a ruler would say.
 */
export interface Features {
  skin: Colour;
  /** From 0 to 1: how deeply the face is lined. */
  age: number;
  head: { width: number; jaw: number; chinWidth: number; length: number };
  eyes: {
    colour: Colour;
    spacing: number;
    width: number;
    height: number;
    /** How far the outer corner stands above the inner. */
    slant: number;
    /** From 0 to 1: how far the eyes lie in the shade of the brow. */
    depth: number;
  };
  brows: {
    colour: Colour;
    gap: number;
    height: number;
    arch: number;
    slant: number;
    weight: number;
  };
  /** `bridge` runs from 0 (flat) to 1 (high); `droop` is how far the tip hangs below the wings. */
  nose: { length: number; width: number; bridge: number; droop: number };
  /** `drop` is the distance below the nose; `upper` and `lower` are the lips' fullness. */
  mouth: { colour: Colour; drop: number; width: number; upper: number; lower: number };
  hair: { style: 'bun' | 'crop' | 'bob' | 'waves'; colour: Colour };
  clothes: { style: 'shawl' | 'parka' | 'jumper' | 'shirt'; colour: Colour };
  details: readonly ('beard' | 'bindi' | 'earrings' | 'freckles' | 'glasses')[];
}

/** Six hexadecimal digits. */
export type Colour = `#${string}`;

export interface Pose {
  /** From -1 to 1, towards the viewer's right. */
  turn: number;
  /** Degrees clockwise. */
  tilt: number;
  /** From -1 to 1, downwards. */
  nod: number;
  /** From 0 (open) to 1 (shut). */
  blink: number;
  /** From 0 (shut) to 1 (an open "ah"). */
  mouthOpen: number;
  /** From 0 to 1. */
  smile: number;
}

export const AT_REST: Pose = { turn: 0, tilt: 0, nod: 0, blink: 0, mouthOpen: 0, smile: 0.75 };
