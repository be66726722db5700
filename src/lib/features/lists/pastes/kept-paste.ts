/**
 * What is in the box of "Add a list". The whole text is kept in memory alone. So that a reload
 * loses no typing, the vault has a copy without phone numbers and addresses, while that screen is
 * open.
 */
import { onMount } from 'svelte';
import * as v from 'valibot';
import { storeOnPage } from '$lib/core/people/drafts/keep-typing';
import { Typing } from '$lib/ui/forms/typing.svelte';
import { withContactsMasked } from '../rows/contact-details';

/** A longer text has been pasted and not typed, and so can be pasted again. */
const LONGEST_STORED = 50_000;

const stored = storeOnPage('list');
let latest: { whole: string; masked: string | undefined } | undefined;

function maskedCopyOf(json: string): string | undefined {
  if (json.length > LONGEST_STORED) return undefined;
  return JSON.stringify(withContactsMasked(JSON.parse(json) as string));
}

function read(): string | undefined {
  const copy = stored.read();
  return copy === undefined || copy === latest?.masked ? latest?.whole : copy;
}

function write(json: string | undefined): Promise<void> | void {
  latest = json === undefined ? undefined : { whole: json, masked: maskedCopyOf(json) };
  return stored.write(latest?.masked);
}

/** Call it while the screen starts. Text from an earlier visit gets its stored copy back. */
export function keepPaste(): Typing<string> {
  onMount(() => {
    if (latest?.masked && stored.read() === undefined) void stored.write(latest.masked);
  });
  return new Typing({ read, write }, v.string(), '');
}
