/** What the component tests and the journeys both ask of a screen. */

export const WCAG_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The theme changes nothing but colour. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
export const NARROW = { width: 320, height: 640 };

export const describeViolations = ({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));

/** Runs in the page. In pixels, how far it or a dialog scrolls sideways. */
export function sidewaysOverflow() {
  const boxes = [...document.querySelectorAll('html, dialog[open]')];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}
