const uint16s = (...values: number[]): Uint16Array<ArrayBuffer> => Uint16Array.from(values);
const uint32s = (...values: number[]): Uint32Array<ArrayBuffer> => Uint32Array.from(values);

/** A mono, 16-bit WAV file. */
export function wavOf(samples: Int16Array<ArrayBuffer>, sampleRate: number): Blob {
  const pcm = 1;
  const channels = 1;
  const bytes = samples.BYTES_PER_ELEMENT;
  const riff = ['RIFF', uint32s(36 + samples.byteLength), 'WAVE'];
  const rates = uint32s(sampleRate, sampleRate * bytes);
  const format = ['fmt ', uint32s(16), uint16s(pcm, channels), rates, uint16s(bytes, bytes * 8)];
  const data = ['data', uint32s(samples.byteLength), samples];
  return new Blob([...riff, ...format, ...data], { type: 'audio/wav' });
}
