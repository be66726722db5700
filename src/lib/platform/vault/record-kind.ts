import * as v from 'valibot';
import { StorageError } from './errors';
import type { KindName } from './kinds';

/** One sort of stored thing. Each feature declares its own, under a name from kinds.ts. */
export interface RecordKind<T> {
  name: KindName;
  schema: v.GenericSchema<unknown, T>;
  /**
   * The steps that upgrade older values. The first turns version 1 into version 2, and so on. The
   * current version is their count + 1.
   */
  migrations?: readonly ((older: unknown) => unknown)[];
  /** Too large to hold in memory: read with `vault.load()` when needed. */
  bulky?: boolean;
}

export type Format<T> = Pick<RecordKind<T>, 'schema' | 'migrations'>;

export const VersionedSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  value: v.unknown(),
});
export type Versioned = v.InferOutput<typeof VersionedSchema>;

/**
 * Wraps a value with its format's current version. It checks the value first, so that nothing is
 * ever stored that couldn't be read back.
 */
export function toVersioned<T>(kind: Format<T>, value: T): Versioned {
  return { version: (kind.migrations?.length ?? 0) + 1, value: v.parse(kind.schema, value) };
}

export function fromVersioned<T>(kind: Format<T>, stored: unknown): T {
  const { version, value } = understand(VersionedSchema, stored);
  const migrations = kind.migrations ?? [];
  if (version > migrations.length + 1) throw new StorageError('newer');
  const current = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), value);
  return understand(kind.schema, current);
}

function understand<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value);
  if (!result.success) throw new StorageError('damaged', { cause: result.issues });
  return result.output;
}
