import { homedir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';

const ADDRESS = 'must be an address that starts with https:// or http://';
const Address = v.pipe(v.string(), v.url(ADDRESS), v.regex(/^https?:\/\//i, ADDRESS));
const Count = v.pipe(
  v.string(),
  v.regex(/^[1-9]\d{0,8}$/, 'must be a whole number from 1 to 999999999'),
  v.transform(Number),
);

const EnvironmentSchema = v.object({
  RELAY_PROVIDER_URL: v.optional(Address),
  RELAY_PROVIDER_KEY: v.optional(v.string()),
  RELAY_TEXT_MODEL: v.optional(v.string(), 'gpt-4o-mini'),
  RELAY_VOICE_MODEL: v.optional(v.string(), 'gpt-4o-mini-tts'),
  RELAY_VOICE: v.optional(v.string(), 'alloy'),
  RELAY_ORIGIN: v.optional(
    v.pipe(
      Address,
      v.transform((address) => new URL(address).origin),
    ),
  ),
  RELAY_PER_MINUTE: v.optional(Count, '20'),
  RELAY_PER_MONTH: v.optional(Count, '1000'),
  RELAY_TIMEOUT_MS: v.optional(Count, '15000'),
  RELAY_USAGE_FILE: v.optional(v.string(), join(homedir(), '.local/state/halo/relay-usage.json')),
});
export type RelayConfig = v.InferOutput<typeof EnvironmentSchema>;

/**
 * Reads the relay's settings from the environment. A blank variable counts as unset. An error names
 * the variable, but not its value.
 */
export function readConfig(environment: NodeJS.ProcessEnv): RelayConfig {
  const set = Object.entries(environment).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const result = v.safeParse(EnvironmentSchema, Object.fromEntries(set));
  if (!result.success) {
    const [issue] = result.issues;
    throw new Error(`${v.getDotPath(issue)} ${issue.message}.`);
  }
  if (result.output.RELAY_PROVIDER_KEY && !result.output.RELAY_PROVIDER_URL) {
    throw new Error('RELAY_PROVIDER_KEY is set, but RELAY_PROVIDER_URL is not.');
  }
  return result.output;
}
