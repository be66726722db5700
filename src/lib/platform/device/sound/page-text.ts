import { m } from '$lib/paraglide/messages';
import { getLocale, locales } from '$lib/paraglide/runtime';
import type { Utterance } from './speech';
import { voiceFor, voicesListed } from './voices';

/** What is never read. The last is SvelteKit's own announcement of the page's title. */
const UNREAD = '[aria-hidden="true"], [data-unread], #svelte-announcer';

/** A run of text, and the people whom it is about. */
type Run = Required<Pick<Utterance, 'text' | 'about'>>;

/** The end of a block. */
const BREAK: Run = { text: '\n', about: [] };

/**
 * What a reader would see in the open dialog or else on the page, block by block, with the state of
 * each control. An element says whom its words are about with `data-about`, a list of ids with
 * spaces between them.
 */
export async function pageText(): Promise<Utterance[]> {
  await voicesListed();
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  return blocksOf(runsOf(root, []))
    .map(({ text, about }) => ({ text: withSayableLanguages(text.trim()), about }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

function blocksOf(runs: readonly Run[]): Run[] {
  let block: Run = { text: '', about: [] };
  const blocks = [block];
  for (const run of runs) {
    if (run === BREAK) {
      block = { text: '', about: [] };
      blocks.push(block);
    } else {
      block.text += run.text;
      block.about = [...new Set([...block.about, ...run.about])];
    }
  }
  return blocks;
}

/**
 * Pages write each language's name in its own script. Where the phone has no voice for that script,
 * this puts the name in the page's language.
 */
function withSayableLanguages(text: string): string {
  const names = new Intl.DisplayNames(getLocale(), { type: 'language' });
  return locales
    .filter((locale) => !voiceFor(locale))
    .reduce(
      (rest, locale) => rest.replaceAll(m.language_name({}, { locale }), names.of(locale) ?? ''),
      text,
    );
}

function stateOf(element: HTMLElement): string {
  if (element.getAttribute('aria-pressed') === 'true') return m.state_picked();
  const { control } = element instanceof HTMLLabelElement ? element : { control: null };
  if (!(control instanceof HTMLInputElement)) return '';
  if (control.type === 'radio') return control.checked ? m.state_picked() : '';
  if (control.type !== 'checkbox') return '';
  if (control.role === 'switch') return control.checked ? m.state_on() : m.state_off();
  return control.checked ? m.state_ticked() : m.state_unticked();
}

/** The value that a form control shows, or undefined for any other element. */
function valueOf(element: HTMLElement): string | undefined {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text ?? '';
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return;
  if (element.type === 'range') return element.getAttribute('aria-valuetext') ?? element.value;
  const isSecret = element.autocomplete.includes('password');
  return /^(text|textarea|search|time)$/.test(element.type) && !isSecret ? element.value : '';
}

/** Of the bar above a page only the title is read, since its buttons are the same everywhere. */
function childrenOf(element: HTMLElement): Node[] {
  const isBar = element.matches('header:not(main *, dialog *)');
  return [...(isBar ? element.querySelectorAll('h1') : element.childNodes)];
}

/** Puts a control's state straight after its name, and before any hint. */
function withState(runs: readonly Run[], state: string): readonly Run[] {
  if (!state) return runs;
  const [name, ...hints] = blocksOf(runs).filter(({ text }) => text.trim());
  if (!name) return runs;
  const named = { ...name, text: `${name.text.trimEnd()}: ${state}` };
  return [named, ...hints].flatMap((block) => [BREAK, block, BREAK]);
}

function runsOf(node: Node, outerAbout: readonly string[]): readonly Run[] {
  if (node instanceof Text) return [{ text: node.data.replace(/\s+/g, ' '), about: outerAbout }];
  if (!(node instanceof HTMLElement) || node.matches(UNREAD)) return [];
  const { display } = getComputedStyle(node);
  if (!node.checkVisibility() && display !== 'contents') return [];

  const about = [...outerAbout, ...(node.dataset.about?.match(/\S+/g) ?? [])];
  const value = valueOf(node);
  if (value === '') return [];
  if (value) return value.split('\n').flatMap((text) => [BREAK, { text, about }, BREAK]);
  const words = childrenOf(node).flatMap((child) => runsOf(child, about));
  const runs = withState(words, stateOf(node));
  return display === 'inline' ? runs : [BREAK, ...runs, BREAK];
}
