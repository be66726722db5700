/** npm run bench:accuracy -- FOLDER [OPTIONS]. See docs/benchmarks.md. */
import { parseArgs } from 'node:util';
import { judgeEveryday } from './accuracy/judge-everyday';
import { CONDITION_NAMES, judgeOpenSet } from './accuracy/judge-open-set';
import { isKnown, peopleIn } from './accuracy/photo';
import { photoSetAt, type PhotoSet } from './accuracy/photo-set';
import { writeJson } from './harness/report';

const USAGE =
  'Usage: npm run bench:accuracy -- FOLDER [--conditions | --condition NAME | --people K,… --photos P,… --meetings M,… --draws N --most-unknown N --minority FOLDER --pair ADDED,STRANGER] [--json FILE]';

/** Unknown trials that may be named, in 1,000, unless --most-unknown says otherwise. */
const MOST_UNKNOWN = { withinSet: 0.5, inMinority: 1 };

const { values, positionals } = parseArgs({
  options: {
    json: { type: 'string' },
    conditions: { type: 'boolean' },
    condition: { type: 'string' },
    people: { type: 'string' },
    photos: { type: 'string', default: '1' },
    meetings: { type: 'string', default: '0' },
    draws: { type: 'string', default: '40' },
    minority: { type: 'string', multiple: true, default: [] },
    pair: { type: 'string' },
    'most-unknown': { type: 'string' },
  },
  allowPositionals: true,
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function setIn(path: string): PhotoSet {
  const set = photoSetAt(path);
  if (peopleIn(set.files).some(isKnown)) return set;
  return refuse(`There are no known-* folders of photos in ${set.folder}.\n${USAGE}`);
}

const set = setIn(positionals[0] ?? refuse(USAGE));
const minorities = values.minority.map(setIn);

const conditions = CONDITION_NAMES.filter((name) => values.conditions || name === values.condition);
if (values.condition && conditions.length === 0)
  refuse(`--condition must be one of: ${CONDITION_NAMES.join(', ')}.`);

const circles = (values.people?.split(',') ?? []).flatMap((people) =>
  values.photos.split(',').flatMap((photos) =>
    values.meetings.split(',').map((meetings) => ({
      people: Number(people),
      photos: Number(photos),
      meetings: Number(meetings),
    })),
  ),
);
const counts = [
  Number(values.draws),
  ...circles.flatMap(({ people, photos, meetings }) => [people, photos, meetings + 1]),
];
if (!counts.every((count) => Number.isInteger(count) && count > 0))
  refuse('--people, --photos and --draws take whole numbers above 0, and --meetings 0 too.');
if (minorities.length > 0 && circles.length === 0) refuse('--minority needs --people.');

const pair = values.pair?.split(',');
const inMinority = peopleIn(minorities[0]?.files ?? []).filter(isKnown);
if (pair && inMinority.filter((person) => pair.includes(person)).length !== 2)
  refuse('--pair takes two known-* folders of the first --minority.');

async function runEveryday(): Promise<object> {
  const usual = minorities.length > 0 ? MOST_UNKNOWN.inMinority : MOST_UNKNOWN.withinSet;
  const mostUnknown = Number(values['most-unknown'] ?? usual);
  const draws = Number(values.draws);
  const cells = await judgeEveryday(set, { circles, draws, mostUnknown, minorities, pair });
  return cells.length > 1 ? cells : { ...cells[0] };
}

const figures = circles.length > 0 ? await runEveryday() : await judgeOpenSet(set, conditions);
if (values.json) writeJson(values.json, figures);
