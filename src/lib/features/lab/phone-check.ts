/** Tries each thing that Halo needs of a phone, and leaves nothing behind. */
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { m } from '$lib/paraglide/messages';
import { locales } from '$lib/paraglide/runtime';
import { buzz } from '$lib/platform/device/buzz';
import { openCamera } from '$lib/platform/device/camera.svelte';
import { captureProblem } from '$lib/platform/device/capture-problem';
import { isAndroid } from '$lib/platform/device/phone-kind';
import { voiceFor, voicesListed } from '$lib/platform/device/sound/voices';
import { formatList } from '$lib/platform/i18n/format';
import { formatMegabytes } from '$lib/platform/i18n/format-size';
import { makeKey, seal, unseal } from '$lib/platform/vault/cipher';
import { resultOf } from '$lib/platform/vault/idb-result';
import { CAMERA_PROBLEM_TEXT } from '$lib/ui/camera/problem-text';
import { BACKEND_NAMES, figure } from './wording';

/** The slowest read that passes. Five reads a second still give a name in about a second. */
const QUICK_READ_MS = 200;
const TIMED_READS = 6;
/**
 * How long to wait for the camera. The browser's question about it can stay unanswered for ever.
 */
const PROMPT_MS = 15_000;
const SCRATCH_DATABASE = 'halo-check';

export interface Finding {
  works: boolean;
  /** What was found. It is a function, so that it follows a change of language. */
  text: () => string;
}

export interface Check {
  name: () => string;
  run: () => Promise<Finding>;
  /** What to show while the check runs, if the user may have something to do. */
  meanwhile?: () => string;
}

async function camera(): Promise<Finding> {
  const opening = openCamera('environment');
  const unanswered = new Promise<undefined>((resolve) => setTimeout(resolve, PROMPT_MS));
  const feed = await Promise.race([opening, unanswered]).catch(captureProblem);
  if (typeof feed === 'string') return { works: false, text: CAMERA_PROBLEM_TEXT[feed] };
  if (!feed) {
    opening.then(
      (late) => late.stop(),
      () => undefined,
    );
    return { works: false, text: m.lab_check_camera_unanswered };
  }
  try {
    const video = document.createElement('video');
    await Object.assign(video, { srcObject: feed.stream, muted: true, playsInline: true }).play();
    const size = { width: video.videoWidth, height: video.videoHeight };
    return { works: size.width > 0, text: () => m.lab_check_camera_size(size) };
  } finally {
    feed.stop();
  }
}

async function speed(): Promise<Finding> {
  const reader = await faceModels.reader().catch(() => null);
  if (!reader) return { works: false, text: m.models_failed };
  const { paintFigure, paintRoom } = await import('$lib/engines/portraits/scene');
  const room = paintRoom();
  const figureOfAsha = await paintFigure('asha', {});
  room.drawImage(figureOfAsha, 0, 0);
  figureOfAsha.close();
  const findsFace = async (): Promise<boolean> =>
    (await reader.read(await createImageBitmap(room.canvas)))?.faces.length === 1;

  // The first read has to search for the face, and is not timed.
  let found = await findsFace();
  const start = performance.now();
  for (let read = 0; read < TIMED_READS; read++) found &&= await findsFace();
  const ms = (performance.now() - start) / TIMED_READS;
  await reader.forget();

  if (!found) return { works: false, text: m.lab_check_no_face };
  const backend = BACKEND_NAMES[reader.backend];
  return {
    works: ms <= QUICK_READ_MS,
    text: () => m.lab_check_speed_result({ ms: figure(ms, 0), backend, limit: QUICK_READ_MS }),
  };
}

async function voices(): Promise<Finding> {
  // Nobody waits for a name here, so a slow phone gets longer than it does before a line.
  await voicesListed(2000);
  const languages = locales
    .filter((locale) => voiceFor(locale)?.localService)
    .map((locale) => m.language_name({}, { locale }));
  if (languages.length === 0) return { works: false, text: m.lab_check_no_voices };
  const found = isAndroid() ? m.lab_check_voices_listed : m.lab_check_voices_for;
  return { works: true, text: () => found({ languages: formatList(languages) }) };
}

async function vibration(): Promise<Finding> {
  const works = buzz('known');
  return { works, text: works ? m.lab_check_buzzed : m.lab_check_no_buzz };
}

async function wakeLock(): Promise<Finding> {
  const lock = await navigator.wakeLock.request('screen').catch(() => null);
  await lock?.release();
  return { works: !!lock, text: lock ? m.lab_check_awake : m.pocket_lock_refused };
}

/**
 * Checks storage by writing a key and reading it back. Some phones accept a key and then can't give
 * it back.
 */
async function storage(): Promise<Finding> {
  const key = await makeKey();
  const opening = indexedDB.open(SCRATCH_DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore('keys');
  const database = await resultOf(opening);
  const keys = (): IDBObjectStore => database.transaction('keys', 'readwrite').objectStore('keys');
  try {
    await resultOf(keys().put(key, 0));
    await unseal((await resultOf(keys().get(0))) as CryptoKey, '', await seal(key, '', 0));
  } finally {
    database.close();
    await resultOf(indexedDB.deleteDatabase(SCRATCH_DATABASE));
  }
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  return { works: true, text: () => m.lab_check_stored({ size: formatMegabytes(quota - usage) }) };
}

export const CHECKS: readonly Check[] = [
  { name: m.camera, run: camera, meanwhile: m.camera_waiting },
  { name: m.lab_check_speed, run: speed },
  { name: m.lab_check_voices, run: voices },
  { name: m.lab_check_buzz, run: vibration },
  { name: m.lab_check_wake_lock, run: wakeLock },
  { name: m.lab_check_storage, run: storage },
];

/** Runs a check, and never rejects: what the browser refuses or lacks is a finding too. */
export function attempt({ run }: Check): Promise<Finding> {
  return run().catch((error: unknown) => ({
    works: false,
    text: () => m.lab_check_failed({ reason: String(error) }),
  }));
}
