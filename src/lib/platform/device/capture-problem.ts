export type CaptureProblem = 'blocked' | 'missing' | 'busy' | 'insecure' | 'other';

const PROBLEMS: Record<string, CaptureProblem> = {
  NotAllowedError: 'blocked',
  SecurityError: 'blocked',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotReadableError: 'busy',
};

/** Why a camera or a microphone couldn't be opened. */
export function captureProblem(error: unknown): CaptureProblem {
  if (!navigator.mediaDevices) return 'insecure';
  return (error instanceof Error && PROBLEMS[error.name]) || 'other';
}
