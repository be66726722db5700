import type { Backend } from '$lib/face/reading';
import { REGIONAL_TAGS } from '$lib/i18n/languages';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { SAMPLE_NAMES } from '$lib/people/person';
import type { Verdict } from '$lib/recognition/verdict';
import { sampleDetails } from '$lib/samples/sample-details';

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
