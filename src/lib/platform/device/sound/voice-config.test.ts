import { expect, it, vi } from 'vitest';
import { voiceConfig } from './voice-config';

it('a page outside the app uses the voices that the user accepted inside it', () => {
  vi.stubGlobal('localStorage', { getItem: () => '{ "voices": { "gu": "hindi" }, "speed": 0.7 }' });
  expect(voiceConfig().settings).toEqual({ voices: { gu: 'hindi' }, volume: 0.8, speed: 0.7 });
});
