import { judge } from '../harness/report';

/** The share of cases that pass, judged against its target. */
export function judgeShare(
  label: string,
  passes: readonly boolean[],
  target: { least: number } | { most: number },
): number {
  const count = passes.filter(Boolean).length;
  const share = count / Math.max(passes.length, 1);
  const [wanted, isMet] =
    'least' in target
      ? [`at least ${target.least}`, share >= target.least]
      : [`at most ${target.most}`, share <= target.most];
  judge(`${label} ${share.toFixed(3)}, ${count} of ${passes.length} (${wanted})`, isMet);
  return share;
}
