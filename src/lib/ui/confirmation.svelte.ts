import type { Icon } from './icon';

export interface ConfirmationPrompt {
  title: string;
  consequence: string;
  /** The label of the button that goes ahead. It names the action, never "OK". */
  action: string;
  icon: Icon;
  tone?: 'danger' | 'main';
}

/** The question that Confirmation.svelte is showing. */
export const confirmation = $state<{
  open: (ConfirmationPrompt & { answer: (yes: boolean) => void }) | null;
}>({ open: null });

/** Asks before something is deleted, sent or recorded. Only a tap on the action is a yes. */
export function confirmFirst(question: ConfirmationPrompt): Promise<boolean> {
  confirmation.open?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      confirmation.open = null;
      resolve(yes);
    };
    confirmation.open = { ...question, answer };
  });
}
