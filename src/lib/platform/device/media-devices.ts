/**
 * Opening and listing cameras and microphones, without mistaking a grant for a change of earbud.
 */

type Kind = 'camera' | 'microphone';

/**
 * A change of device this close to a grant is ignored. Safari reports one when it first grants a
 * camera or microphone, since the page may then see more devices.
 */
const GRANT_ECHO_MS = 1000;

const granted = new Set<Kind>();
let grantedAt = -Infinity;
let firstRequests = 0;

export async function openDevice(kind: Kind, wanted: MediaTrackConstraints): Promise<MediaStream> {
  const constraints = kind === 'camera' ? { audio: false, video: wanted } : { audio: wanted };
  if (granted.has(kind)) return navigator.mediaDevices.getUserMedia(constraints);
  firstRequests++;
  try {
    const stream = await navigator.mediaDevices.getUserMedia(constraints);
    granted.add(kind);
    grantedAt = performance.now();
    return stream;
  } finally {
    firstRequests--;
  }
}

/** Whether an error means that a device, asked for by its id, has been unplugged. */
export const isUnplugged = (error: unknown): boolean =>
  error instanceof Error && ['OverconstrainedError', 'NotFoundError'].includes(error.name);

async function isAllowed(kind: Kind): Promise<boolean> {
  const status = await navigator.permissions.query({ name: kind }).catch(() => undefined);
  return status?.state === 'granted';
}

/**
 * Lists the cameras or microphones. The list is empty before permission is granted, when a browser
 * would name none anyway.
 */
export async function listDevices(kind: Kind): Promise<MediaDeviceInfo[]> {
  if (!granted.has(kind) && !(await isAllowed(kind))) return [];
  const wanted = kind === 'camera' ? 'videoinput' : 'audioinput';
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter((device) => device.kind === wanted && device.label);
}

/** Calls `listener` when a device is plugged in or taken out, which may have been the earbud. */
export function onDeviceChange(listener: () => void, signal: AbortSignal): void {
  function notice(): void {
    const at = performance.now();
    const tell = (): void => {
      if (Math.abs(at - grantedAt) > GRANT_ECHO_MS && !signal.aborted) listener();
    };
    // The echo can come just before the grant.
    if (firstRequests > 0) setTimeout(tell, GRANT_ECHO_MS);
    else tell();
  }
  navigator.mediaDevices?.addEventListener('devicechange', notice, { signal });
}
