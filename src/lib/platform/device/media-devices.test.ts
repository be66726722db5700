import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

/** As Safari does, it reports a change of device just before its first grant, and just after. */
function standInBrowser(devices) {
  const mediaDevices = Object.assign(new EventTarget(), {
    isGranted: false,
    listedBeforeGrant: false,
    change: () => mediaDevices.dispatchEvent(new Event('devicechange')),
    async enumerateDevices() {
      mediaDevices.listedBeforeGrant ||= !mediaDevices.isGranted;
      return devices;
    },
    async getUserMedia({ audio, video }) {
      const { deviceId } = audio || video;
      const device = deviceId ? devices.find((one) => one.deviceId === deviceId.exact) : devices[0];
      if (!device) throw new DOMException('', 'OverconstrainedError');
      await new Promise((resolve) => setTimeout(resolve, mediaDevices.isGranted ? 0 : 3000));
      if (!mediaDevices.isGranted) {
        mediaDevices.change();
        setTimeout(mediaDevices.change, 50);
      }
      mediaDevices.isGranted = true;
      return { getTracks: () => [{ label: device.label, stop() {} }] };
    },
  });
  vi.stubGlobal('navigator', {
    mediaDevices,
    permissions: { query: async () => ({ state: 'prompt' }) },
  });
  return mediaDevices;
}

async function settled(promise) {
  await vi.advanceTimersByTimeAsync(6000);
  return promise;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetModules();
});
afterEach(() => vi.useRealTimers());

describe("the camera's grant", () => {
  async function setUp() {
    const browser = standInBrowser([{ kind: 'videoinput', deviceId: 'back', label: 'Back' }]);
    const { listDevices, onDeviceChange } = await import('./media-devices');
    const { openCamera } = await import('./camera.svelte');
    const onchange = vi.fn();
    onDeviceChange(onchange, new AbortController().signal);
    return { browser, listDevices, openCamera, onchange };
  }

  it('is no change of device, and nothing is listed before it', async () => {
    const { browser, listDevices, openCamera, onchange } = await setUp();
    expect(await listDevices('camera')).toEqual([]);
    await settled(openCamera('unplugged'));
    expect(await listDevices('camera')).toHaveLength(1);
    expect(browser.listedBeforeGrant).toBe(false);
    expect(onchange).not.toHaveBeenCalled();
    browser.change();
    expect(onchange).toHaveBeenCalledOnce();
  });

  it('hides no real change that comes while the browser is still asking', async () => {
    const { browser, openCamera, onchange } = await setUp();
    const opening = openCamera('environment');
    browser.change();
    await settled(opening);
    expect(onchange).toHaveBeenCalledOnce();
  });
});

it.each([
  [['Default', 'Speakerphone', 'Bluetooth headset'], undefined, 'Speakerphone'],
  [['AirPods', 'iPhone Microphone'], undefined, 'iPhone Microphone'],
  [['AirPods', 'iPhone Microphone'], 'unplugged', 'iPhone Microphone'],
  [['AirPods', 'iPhone Microphone'], 'AirPods', 'AirPods'],
  [['USB audio'], undefined, 'USB audio'],
])('of the microphones %j, with %s chosen, Halo opens %s', async (labels, chosen, opened) => {
  standInBrowser(labels.map((label) => ({ kind: 'audioinput', deviceId: label, label })));
  const { labelOfMicrophone, openMicrophone } = await import('./microphone');
  expect(labelOfMicrophone(await settled(openMicrophone(chosen)))).toBe(opened);
});
