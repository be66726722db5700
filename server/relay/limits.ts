import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { RelayRefusal } from './refusal';

/** Counts one request, or throws a `RelayRefusal` if it is over the limit. */
export type Limit = () => void;

const MINUTE_MS = 60_000;

/**
 * Limits the requests in any one minute. All callers share the limit: behind a proxy they look
 * alike, and this way no address is kept.
 */
export function rateLimit(perMinute: number): Limit {
  let recent: number[] = [];
  return () => {
    const now = Date.now();
    recent = recent.filter((time) => now - time < MINUTE_MS);
    if (recent.length >= perMinute) throw new RelayRefusal('busy', 'RELAY_PER_MINUTE');
    recent.push(now);
  };
}

const UsageSchema = v.object({
  version: v.literal(1),
  month: v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)),
  requests: v.pipe(v.number(), v.integer(), v.minValue(0)),
});
type Usage = v.InferOutput<typeof UsageSchema>;

const thisMonth = (): string => new Date().toISOString().slice(0, 7);

/**
 * Limits the requests in a calendar month. The count is on disk before the work begins, so neither
 * a crash nor a race can overspend.
 */
export function monthlyCeiling(perMonth: number, file: string): Limit {
  let usage = readUsage(file);
  // A file that can't be written should stop the start, not the first user.
  writeUsage(file, usage);
  return () => {
    const month = thisMonth();
    const requests = usage.month === month ? usage.requests + 1 : 1;
    if (requests > perMonth) throw new RelayRefusal('used-up', 'RELAY_PER_MONTH');
    usage = { version: 1, month, requests };
    writeUsage(file, usage);
  };
}

function readUsage(file: string): Usage {
  if (!existsSync(file)) return { version: 1, month: thisMonth(), requests: 0 };
  const text = readFileSync(file, 'utf8');
  const usage = v.safeParse(v.pipe(v.string(), v.parseJson(), UsageSchema), text);
  if (usage.success) return usage.output;
  throw new Error(`${file} isn't a usage file. Delete it to count this month from zero.`);
}

function writeUsage(file: string, usage: Usage): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(usage), { flush: true });
  renameSync(`${file}.new`, file);
}
