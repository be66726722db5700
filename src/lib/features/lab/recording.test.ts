import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { axis, seen } from '../../../../tests/support/readings';
import { measurer } from './measure';
import { replayTo, replayEvents } from './replay';
import { LabRecorder } from './recorder';
import { encodeRecording, MAX_BYTES, MAX_LABEL, MAX_MS, openRecording } from './recording';

const FIXTURE = readFileSync('tests/fixtures/lab/recording-1.json', 'utf8');
const open = (text) => openRecording(new Blob([text]));

const figure = fc.integer({ min: -1e6, max: 1e6 }).map((thousandths) => thousandths / 1000);
const figures = (...names) => fc.record(Object.fromEntries(names.map((name) => [name, figure])));
const mouthSample = { track: fc.nat(), mouth: figures('opening', 'width') };
const face = {
  ...mouthSample,
  box: figures('x', 'y', 'width', 'height'),
  quality: figures('light', 'width', 'sharpness', 'yaw', 'pitch'),
  scores: figures('asha', 'raj', 'mei'),
  claim: fc.option(
    fc.record({
      strength: fc.constantFrom('strong', 'weak'),
      id: fc.constant('raj'),
      score: figure,
    }),
  ),
  replaced: fc.boolean(),
};
const event = (kind, fields) =>
  fc.record({ kind: fc.constant(kind), at: fc.nat(MAX_MS), ...fields });
const upToFour = (fields) => fc.array(fc.record(fields), { maxLength: 4 });
const recordings = fc.record({
  backend: fc.constantFrom('webgl', 'wasm'),
  events: fc
    .array(
      fc.oneof(
        event('read', { ms: figure, faces: upToFour(face) }),
        event('glance', { ms: figure, faces: upToFour(mouthSample) }),
        event('lost'),
        event('mark', { label: fc.string({ unit: 'binary', maxLength: MAX_LABEL / 2 }) }),
      ),
    )
    .map((events) => events.toSorted((a, b) => a.at - b.at)),
});

it('any recording comes back from its file as it was, and replays', async () => {
  const property = fc.asyncProperty(recordings, async (recording) => {
    const opened = await open(encodeRecording(recording));
    expect(opened).toEqual(recording);
    const marksOf = (list) => list.filter(({ kind }) => kind === 'mark');
    expect(marksOf(replayEvents(opened))).toEqual(marksOf(recording.events));
  });
  await fc.assert(property, { seed: 13 });
});

it('a file that is cut short anywhere is refused', async () => {
  const ends = fc.integer({ min: 30, max: FIXTURE.trimEnd().length - 1 });
  const property = fc.asyncProperty(ends, async (end) => {
    expect(await open(FIXTURE.slice(0, end))).toBe('damaged');
  });
  await fc.assert(property, { seed: 13 });
});

const changed = (fields) => JSON.stringify({ ...JSON.parse(FIXTURE), ...fields });
const lost = (at) => ({ kind: 'lost', at });

it.each(
  [
    ['not-a-recording', ''],
    ['not-a-recording', '[1, 2]'],
    ['newer', changed({ version: 2 })],
    ['damaged', changed({ events: [lost(2), lost(1)] })],
    ['damaged', changed({ events: [lost(MAX_MS + 1)] })],
    ['too-big', FIXTURE.padEnd(MAX_BYTES + 1)],
  ].map(([refusal, text]) => ({ refusal, text })),
)('says $refusal', async ({ refusal, text }) => {
  expect(await open(text)).toBe(refusal);
});

it('keeps no fingerprint, and takes no real face for a sample person', () => {
  const real = seen(axis(0));
  const [measured] = measurer({ asha: axis(0) }, false)([real]);
  expect(measured).toMatchObject({ scores: { asha: 1 }, claim: null });
  const events = [{ kind: 'read', at: 0, ms: 1, faces: [{ ...real, ...measured }] }];
  expect(encodeRecording({ backend: 'wasm', events })).not.toContain('fingerprint');
});

it('keeps that a face was covered, so that a replay pauses its count as the camera did', async () => {
  const faces = measurer({ asha: axis(0) }, true)([seen(axis(0), { isCovered: true })]);
  const events = [{ kind: 'read', at: 0, ms: 1, faces }];
  const opened = await open(encodeRecording({ backend: 'wasm', events }));
  expect(opened.events[0].faces[0].quality.isCovered).toBe(true);
});

it('records events by when they happened, from its start to its limit', () => {
  const recorder = new LabRecorder(1000);
  recorder.note(lost(990), 1010);
  recorder.note(lost(1400), 1450);
  recorder.mark('hello', 1500);
  recorder.note(lost(1001 + MAX_MS), 1001 + MAX_MS);
  expect(recorder.finish()).toEqual([{ kind: 'mark', at: 250, label: 'hello' }, lost(400)]);
});

it('replays the drawn faces: Asha is named while she alone talks, and Raj never', async () => {
  const recording = await open(FIXTURE);
  const statesAt = (at) =>
    Object.fromEntries(
      replayTo(recording, at).faces.map(({ sighting: { verdict }, activity }) => [
        verdict.person,
        `${activity}, ${verdict.state}`,
      ]),
    );
  expect(statesAt(500)).toEqual({ asha: 'unsure, maybe', raj: 'unsure, maybe' });
  expect(statesAt(3000)).toEqual({ asha: 'talking, confident', raj: 'quiet, maybe' });
  expect(statesAt(6000)).toEqual({ asha: 'talking, maybe', raj: 'talking, maybe' });
  expect(replayEvents(recording).map(({ kind, label, person }) => label ?? person ?? kind)).toEqual(
    ['Asha talks', 'talker', 'asha', 'Both talk', 'talker'],
  );
});
