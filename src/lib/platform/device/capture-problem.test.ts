import { expect, it, vi } from 'vitest';
import { openCamera } from './camera.svelte';
import { captureProblem } from './capture-problem';

it('a page that is not on HTTPS has no camera to ask for, and says so', async () => {
  vi.stubGlobal('navigator', {});
  expect(await openCamera('environment').catch(captureProblem)).toBe('insecure');
});
