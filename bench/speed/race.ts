/** What a read costs Halo, and face-api on the same frames. */
import type { JSHandle, Page } from '@playwright/test';
import type { Course, RacingReader, Runner } from '../harness/race';
import { watchProcessorTime } from './processor-time';

export interface RacePlan extends Course {
  reads: number;
  /** Untimed reads, which compile shaders and start the tracks. */
  warmUp: number;
}

/** The means for one read. */
export interface Cost {
  /** From taking the frame to having the answer. */
  waitingMs: number;
  /** Summed over all threads. This is what drains a battery. */
  processorMs: number;
}

export type RaceResult = Record<Runner, Cost>;

/**
 * The two take turns frame by frame, so that whatever else the machine does slows both alike. Each
 * is charged with all that the browser does during its turns.
 */
export async function race(
  page: Page,
  reader: JSHandle<RacingReader>,
  { reads, warmUp, ...course }: RacePlan,
): Promise<RaceResult> {
  const takeTurn = await reader.evaluateHandle(
    (reader, course) => window.harness.enterRace(reader, course),
    course,
  );
  const runners: Runner[] = course.peer ? ['halo', 'peer'] : ['halo'];
  const result = { halo: { waitingMs: 0, processorMs: 0 }, peer: { waitingMs: 0, processorMs: 0 } };
  const processorLap = await watchProcessorTime(page);

  for (let index = 0; index < warmUp + reads; index++) {
    for (const runner of runners) {
      const waitingMs = await takeTurn.evaluate(
        (takeTurn, { runner, index }) => takeTurn(runner, index),
        { runner, index },
      );
      const processorMs = processorLap();
      if (index < warmUp) continue;
      result[runner].waitingMs += waitingMs / reads;
      result[runner].processorMs += processorMs / reads;
    }
  }
  await takeTurn.dispose();
  return result;
}
