/** Runs the everyday measure, and judges each cell against its targets. */
import { judge, percent } from '../harness/report';
import { measureEveryday, measurePair, type Circle } from './everyday';
import { inTwoFolds, isReferenceSet, type RegionsFor } from './folds';
import type { Figures } from './open-set';
import type { Photo } from './photo';
import { readSet, type PhotoSet } from './photo-set';

/** The share to name rightly among 24 people, by the set's name and the photos of each person. */
const LEAST_RIGHT: Record<string, Record<number, number>> = {
  'faces-mixed': { 1: 0.88, 3: 0.955 },
  'faces-south-asian': { 1: 0.77, 3: 0.88 },
  'faces-black': { 1: 0.73, 3: 0.87 },
  'faces-east-asian': { 1: 0.61, 3: 0.79 },
};
const PEOPLE_FOR_SHARES = 24;

interface Plan {
  circles: Circle[];
  draws: number;
  /** Unknown trials that may be named, in 1,000. */
  mostUnknown: number;
  minorities: PhotoSet[];
  /** The folders of somebody to add and of a stranger, in the first minority. */
  pair?: string[];
}

type Cell = Circle & Figures & { minority?: string };

function judgeCell(cell: Cell, leastRight: number | undefined, mostUnknown: number): void {
  const { rightShare, wrongNames, knownProbes, unknownTrials, learnedWrong } = cell;
  const unknownRate = (1000 * cell.unknownNamed) / unknownTrials;
  const least = knownProbes > 0 ? leastRight : undefined;
  const named = `named rightly ${percent(rightShare)}${least ? ` (at least ${percent(least)})` : ''}`;
  judge(
    [
      `${cell.people} people from ${cell.photos}, ${cell.meetings} meetings`,
      knownProbes > 0 ? named : 'no photos left as probes',
      `wrongly ${wrongNames} of ${knownProbes} (none)`,
      `unknown named ${unknownRate.toFixed(2)} in 1,000 (at most ${mostUnknown})`,
      `"Could be" ${percent(cell.unknownCouldBe / unknownTrials)}`,
      `learned wrongly ${learnedWrong} (at most 1)`,
    ].join('  '),
    rightShare >= (least ?? 0) &&
      wrongNames === 0 &&
      unknownRate <= mostUnknown &&
      learnedWrong <= 1,
  );
}

function judgePair(others: Photo[], minority: Photo[], plan: Plan, inFolds: RegionsFor): void {
  const [added = [], stranger = []] = (plan.pair ?? []).map((folder) =>
    minority.filter(({ person }) => person.startsWith(`${folder} `)),
  );
  for (const regionsFor of [inFolds, undefined]) {
    const figures = measurePair(others, added, stranger, plan.draws, regionsFor);
    const means = regionsFor ? 'in two folds' : 'as shipped';
    judge(
      `${plan.pair?.join(' for ')}, with the means ${means}: named ${figures.unknownNamed} times in ${figures.unknownTrials} (never)`,
      figures.unknownNamed === 0,
    );
  }
}

async function readAndAnnounce(set: PhotoSet): Promise<PhotoSet & { photos: Photo[] }> {
  const folds = isReferenceSet(set)
    ? ' A mean was made from them, so it is made again in two folds.'
    : '';
  console.log(`Reading ${set.files.length} photos of ${set.name}.${folds}`);
  return { ...set, photos: await readSet(set) };
}

export async function judgeEveryday(set: PhotoSet, plan: Plan): Promise<Cell[]> {
  const main = await readAndAnnounce(set);
  const cells: Cell[] = [];

  for (const minoritySet of plan.minorities.length > 0 ? plan.minorities : [undefined]) {
    const minority = minoritySet && (await readAndAnnounce(minoritySet));
    const inFolds = inTwoFolds(minority ? [main, minority] : [main]);
    for (const circle of plan.circles) {
      const figures = measureEveryday(main.photos, circle, plan.draws, minority?.photos, inFolds);
      const cell = { ...circle, minority: minority?.name, ...figures };
      const hasShare = !minority && circle.people === PEOPLE_FOR_SHARES;
      judgeCell(
        cell,
        hasShare ? LEAST_RIGHT[set.name]?.[circle.photos] : undefined,
        plan.mostUnknown,
      );
      cells.push(cell);
    }
    if (plan.pair && minority && minoritySet === plan.minorities[0])
      judgePair(main.photos, minority.photos, plan, inFolds);
  }
  return cells;
}
