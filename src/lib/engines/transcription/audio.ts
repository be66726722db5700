/** A segment's sound as it is stored. */
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { compress, expand } from './adpcm';

export const SegmentAudioSchema = v.object({
  version: v.literal(1),
  /** IMA ADPCM at 16 kHz, in base64: 10.7 KB for a second. */
  adpcm: v.string(),
});
export type SegmentAudio = v.InferOutput<typeof SegmentAudioSchema>;

export const packAudio = (sound: Float32Array): SegmentAudio => ({
  version: 1,
  adpcm: base64.encode(compress(sound)),
});

export const unpackAudio = ({ adpcm }: SegmentAudio): Int16Array<ArrayBuffer> =>
  expand(base64.decode(adpcm));
