import type { Person } from '$lib/core/people/person';
import type { SampleTemplates } from '$lib/core/people/samples/sample-templates';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import type { SampleFace } from '$lib/engines/portraits/faces';
import type { Template } from '$lib/engines/recognition/template';
import type { Feed } from '$lib/platform/device/camera.svelte';

let templates = $state.raw<SampleTemplates>({});

/** A sample person's template. It is null until the demo camera has been opened. */
export const sampleTemplateFor = ({ sample }: Person): Template | null =>
  (sample && templates[sample]) ?? null;

/** Learns the sample people's faces, and only then starts the camera that shows them. */
export async function openDemoCamera(order?: readonly SampleFace[]): Promise<Feed> {
  const { sampleTemplates } = await import('$lib/core/people/samples/sample-templates');
  const { startDemoCamera } = await import('$lib/engines/portraits/demo-camera');
  templates = await sampleTemplates(await faceModels.reader());
  return startDemoCamera(order);
}
