/**
 * Finds which way up a photo is, by its face. A scan, or a photo sent through a chat, has no EXIF
 * to say. The mesh fits an upside-down face as if it were upright, which makes it somebody else.
 */
import { QUARTER_TURN, wholeOf, type Size } from '../geometry';
import type { Box } from '../reading';
import type { Detection } from './detector';
import { searchesOf } from './tiled-search';

type Detect = (parts: readonly Box[], quarters: number) => Promise<Detection[]>;

/**
 * How much surer the detector must be, as a logit, to believe each number of quarter turns over the
 * photo as it lies. It half sees a face at any angle, but none of 2,804 upright photos gains this
 * much.
 */
const CLEAR_GAINS = [0, 1.4, 1, 1.4];
const NO_GAINS = [0, 0, 0, 0];
/** The whole photo and its largest tiles. Finer searches would cost seconds if made four ways. */
const SEARCHES_TURNED = 2;

/** The faces at whichever turn the detector is surest of, or none if that is no turn. */
async function turnedFaces(detect: Detect, parts: Box[], gains: number[]): Promise<Detection[]> {
  let best = { belief: 0, faces: [] as Detection[] };
  for (const [quarters, gain] of gains.entries()) {
    const faces = await detect(parts, quarters);
    const upright = faces.filter(
      ({ angle }) => Math.abs(angle - quarters * QUARTER_TURN) < QUARTER_TURN / 2,
    );
    const belief = Math.max(...upright.map(({ logit = 0 }) => logit)) - gain;
    if (belief > best.belief) best = { belief, faces: quarters === 0 ? [] : faces };
  }
  return best.faces;
}

/**
 * Where a portrait's face may be, in the order to try: turned if that is clear, then as the photo
 * lies, and then at any turn.
 */
export async function* spotsIn(photo: Size, detect: Detect): AsyncGenerator<Detection[]> {
  const clear = await turnedFaces(detect, [wholeOf(photo)], CLEAR_GAINS);
  if (clear.length > 0) yield clear;
  const searches = [...searchesOf(photo)];
  for (const parts of searches) yield detect(parts, 0);
  for (const parts of searches.slice(0, SEARCHES_TURNED))
    yield turnedFaces(detect, parts, NO_GAINS);
}
