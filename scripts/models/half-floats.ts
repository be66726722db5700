const FRACTION_BITS = 10;
const LEAST_EXPONENT = -14;
const LARGEST = 65504;

/** The bits of the nearest IEEE 754 half-precision number. Node 20 has no `Float16Array`. */
export function toHalfFloat(value: number): number {
  const size = Math.abs(value);
  if (!(size <= LARGEST)) throw new RangeError(`${value} doesn't fit in 16 bits.`);
  const exponent = Math.max(Math.floor(Math.log2(size)), LEAST_EXPONENT);
  // The fraction's leading 1 carries into the exponent, which also gets subnormal numbers right.
  const fraction = Math.round(size * 2 ** (FRACTION_BITS - exponent));
  return (value < 0 ? 0x8000 : 0) | (((exponent - LEAST_EXPONENT) << FRACTION_BITS) + fraction);
}
