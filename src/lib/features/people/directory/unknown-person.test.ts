import { useBrowserStorage } from '../../../../../tests/support/browser-storage';
import { expect, it } from 'vitest';
import { findPerson } from '$lib/core/people/people';
import { vault } from '$lib/platform/vault/vault.svelte';
import { addUnknownPerson } from './unknown-person';

useBrowserStorage();

it('keeps a phrase whole when its first word looks like a name', async () => {
  await vault.create();
  const id = await addUnknownPerson('વાંકડિયા વાળ દવાની દુકાને', {});
  expect(findPerson(id)).toMatchObject({ note: '(દવાની દુકાને)', cues: { hair: 'વાંકડિયા વાળ' } });
});
