import { hush } from './sound-queue';
import { objectionTo, say, type Utterance } from './speech';

/**
 * Reads utterances one by one, since each may be in its own language, and resolves to false if it
 * was stopped. Once anything about a person is withheld, the reason is given in its place and the
 * rest about them is left out, or it would seem to be about whoever was read before.
 */
export async function readOut(
  utterances: readonly Utterance[],
  signal: AbortSignal,
  onvoiceless: () => void,
): Promise<boolean> {
  hush();
  const leftOut = new Set<string>();
  let lastReason: string | null = null;
  for (const utterance of utterances) {
    const { about = [] } = utterance;
    if (about.some((personId) => leftOut.has(personId))) continue;
    let outcome = await say(utterance, signal);
    const reason = outcome === 'withheld' ? objectionTo(utterance) : null;
    if (outcome === 'withheld') for (const personId of about) leftOut.add(personId);
    if (reason && reason !== lastReason) outcome = await say({ text: reason, about: [] }, signal);
    lastReason = reason;
    if (signal.aborted || outcome === 'cut' || outcome === 'dropped') return false;
    if (outcome === 'failed') onvoiceless();
  }
  return true;
}
