import { SAMPLE_NAMES } from '$lib/core/people/person';
import { sampleDetails } from '$lib/core/people/samples/sample-details';
import type { Backend } from '$lib/engines/face/reading';
import type { Verdict } from '$lib/engines/recognition/verdict';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { REGIONAL_TAGS } from '$lib/platform/i18n/languages';

export const BACKEND_NAMES: Record<Backend, string> = { webgl: 'WebGL', wasm: 'WASM' };

export const figure = (value: number, decimals: number): string =>
  value.toLocaleString(REGIONAL_TAGS[getLocale()], {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

export const seconds = (ms: number): string => m.lab_seconds({ seconds: figure(ms / 1000, 1) });

export function sampleName(id: string): string {
  const sample = SAMPLE_NAMES.find((name) => name === id);
  return sample ? sampleDetails(sample).name : id;
}

export function verdictText(verdict: Verdict): string {
  if (verdict.state === 'no-match') return m.no_match();
  const name = sampleName(verdict.person);
  return verdict.state === 'maybe' ? m.could_be({ name }) : name;
}

export const talkerText = (track: number | undefined): string =>
  track === undefined ? m.lab_nobody_picked() : m.lab_talker({ track });
