/**
 * Lets a box with no controls take the focus while it is too small for its content, so that keys
 * can scroll it. Safari doesn't do that by itself.
 */
export function reachableWhileScrolling(box: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  });
  for (const element of [box, ...box.children]) observer.observe(element);
  return () => {
    observer.disconnect();
    box.removeAttribute('tabindex');
  };
}
