import type { Feed } from '../../platform/device/camera.svelte';
import { EXPRESSIONS, frameAt, type DemoFrame } from './demo-script';
import type { SampleFace } from './faces';
import { paintFigure, paintRoom, SCENE_SIZE } from './scene';

/**
 * The time between frames. They come at twice the rate at which faces are read, so that each read
 * gets a fresh one.
 */
const FRAME_MS = 1000 / 12;

/** How many pixels the figure is lowered, to keep its cut edge below the frame as it sways. */
const SINK = 7;

/** The figure's movement at a given time: breathing, and a slow shift of weight from the waist. */
function sway(seconds: number): DOMMatrix {
  return new DOMMatrix()
    .translate(
      SCENE_SIZE / 2 + 4 * Math.sin(seconds * 0.7),
      SCENE_SIZE + SINK + 2 * Math.sin(seconds * 1.6),
    )
    .rotate(0.9 * Math.sin(seconds * 0.9))
    .translate(-SCENE_SIZE / 2, -SCENE_SIZE);
}

/** A camera before which the sample faces take turns, until it is stopped. */
export function startDemoCamera(
  order: readonly SampleFace[] = ['asha', 'raj', 'unknown', 'mei'],
): Feed {
  const room = paintRoom().canvas;
  const screen = paintRoom();
  const stream = screen.canvas.captureStream();
  const figures = new Map<string, Promise<ImageBitmap>>();
  const startedAt = performance.now();
  let stopped = false;

  function figureFor({ face, expression }: DemoFrame): Promise<ImageBitmap> {
    const key = `${face} ${expression}`;
    const figure = figures.get(key) ?? paintFigure(face, EXPRESSIONS[expression]);
    figures.set(key, figure);
    return figure;
  }

  async function film(): Promise<void> {
    while (!stopped) {
      const nextFrame = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      const elapsedMs = performance.now() - startedAt;
      const moment = frameAt(elapsedMs, order);
      const figure = moment && (await figureFor(moment));
      screen.resetTransform();
      screen.drawImage(room, 0, 0);
      screen.setTransform(sway(elapsedMs / 1000));
      if (figure) screen.drawImage(figure, 0, 0);
      await nextFrame;
    }
    for (const figure of figures.values()) (await figure).close();
  }

  void film();
  return {
    stream,
    stop() {
      stopped = true;
      for (const track of stream.getTracks()) track.stop();
    },
  };
}
