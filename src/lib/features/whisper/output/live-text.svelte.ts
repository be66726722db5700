/** The text of a live region, which a screen reader announces. */
export class LiveText {
  /** Each announcement is a new object, so that the same words can be announced twice. */
  current = $state.raw({ text: '' });

  /** Announces a text. The function that this returns takes it away, unless another has come. */
  announce(text: string): () => void {
    const announcement = { text };
    this.current = announcement;
    return () => {
      if (this.current === announcement) this.clear();
    };
  }

  clear(): void {
    if (this.current.text) this.current = { text: '' };
  }
}
