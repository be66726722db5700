import { expect, it } from 'vitest';
import { faultOf, isFacingCamera } from './faults';

const GOOD = { light: 0.5, width: 100, sharpness: 0.5, yaw: 5, pitch: -5 };

it.each([
  [{}, null],
  [{ light: 0.2 }, null],
  [{ light: 0.05 }, 'dark'],
  [{ width: 40 }, 'far'],
  [{ yaw: -45 }, 'turned'],
  [{ pitch: 45 }, 'turned'],
  [{ sharpness: 0.1 }, 'blurred'],
  [{ sharpness: 0.1, width: 40 }, 'far'],
  [{ yaw: NaN }, 'turned'],
])('the fault of a face with %o is %s', (change, fault) => {
  expect(faultOf({ ...GOOD, ...change })).toBe(fault);
});

it('a face can look past the camera without having a fault', () => {
  expect(isFacingCamera(GOOD)).toBe(true);
  expect(isFacingCamera({ ...GOOD, yaw: -30 })).toBe(false);
  expect(faultOf({ ...GOOD, yaw: -30 })).toBeNull();
});
