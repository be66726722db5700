import { expect, it, vi } from 'vitest';
import { addressOf } from './address';

vi.mock('$app/paths', () => ({ base: '/halo' }));
vi.mock('$app/state', () => ({ page: { url: new URL('https://example.org/halo/app/add/#sam') } }));

it('keeps the base path and the language in a link for another phone', () => {
  expect(addressOf('/helper/')).toBe('https://example.org/halo/helper/');
  expect(addressOf('/consent/#r2', 'gu')).toBe('https://example.org/halo/gu/consent/#r2');
});
