import type { PersonId } from '$lib/core/people/person';
import { m } from '$lib/paraglide/messages';
import type { RelayRequest, Reply, Task } from '$lib/platform/relay/protocol';
import Send from '@lucide/svelte/icons/send';
import { confirmFirst } from '$lib/ui/confirmation.svelte';
import { obstacleTo, send, type SendProblem } from './relay';
import { wordsIn } from './wording';

/**
 * Sends a screen's requests one at a time. It asks the user first, and holds whether a reply is
 * awaited and what went wrong.
 */
export class RelayCall {
  waiting = $state(false);
  problem = $state<SendProblem | null>(null);

  /** Returns the relay's reply, or null when the user says no or the request fails. */
  async run<Of extends Task>(
    request: RelayRequest & { task: Of },
    about?: PersonId,
  ): Promise<Reply<Of> | null> {
    if (this.waiting) return null;
    this.problem = obstacleTo(request);
    if (this.problem || !(await mayLeave(wordsIn(request)))) return null;
    this.waiting = true;
    const answer = await send<Of>(request, about).finally(() => (this.waiting = false));
    if ('reply' in answer) return answer.reply;
    this.problem = answer.problem;
    return null;
  }
}

async function mayLeave(text: string): Promise<boolean> {
  if (!text) return true;
  return confirmFirst({
    title: m.enhanced_send_ask(),
    consequence: m.enhanced_send_what({ text }),
    action: m.enhanced_send(),
    icon: Send,
    tone: 'main',
  });
}
