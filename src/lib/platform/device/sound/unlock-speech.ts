let isUnlocked = false;

/**
 * Speaks an empty line, because iOS drops all speech until one has been spoken inside a tap. Call
 * it before any `await`.
 */
export function unlockSpeech(): void {
  if (isUnlocked || !('speechSynthesis' in globalThis)) return;
  isUnlocked = navigator.userActivation.isActive;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { volume: 0 }));
}
