/**
 * Lets a box with no controls take the focus while it is too narrow for its content, so that keys
 * can scroll it. Safari doesn't do that by itself.
 */
export function reachableWhileScrolling(box: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  });
  observer.observe(box);
  return () => {
    observer.disconnect();
    box.removeAttribute('tabindex');
  };
}
