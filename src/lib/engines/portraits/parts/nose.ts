import { darken, fill, lighten, line, mirrored, move, oval, soft } from './brush';
import type { Features, Pose } from './features';

export function drawNose({ nose, skin }: Features, pose: Pose): string {
  const { length, width, bridge, droop } = nose;
  const shade = darken(skin, 0.6);
  const light = lighten(skin, 0.55);
  // The tip stands furthest from the face, so it swings furthest.
  const tip = pose.turn * 5;
  const flank = (side: number): string =>
    `M${side * 17} -17Q${side * 7} -8 ${side * 8 + tip / 2} 8T${side * width * 0.66 + tip} ${length - 13}`;
  const underside = `M${-width + 2} -3Q${-width / 2} -5 0 ${droop - 1}Q${width / 2} -5 ${width - 2} -3Q${width / 2} ${droop + 5} 0 ${droop + 5}T${-width + 2} -3Z`;
  const wing = `M${width - 4} -15C${width + 2} -10 ${width + 2} -1 ${width - 5} 0`;
  const nostril = `M${width * 0.22} ${droop * 0.5}Q${width * 0.45} -6 ${width * 0.74} -1.6Q${width * 0.5} 0.6 ${width * 0.22} ${droop * 0.5}Z`;
  const atBase = (...marks: string[]): string =>
    move(`translate(${tip * 0.7} ${length})`, ...marks);
  return (
    soft(
      3,
      line(flank(1), shade, 7, 0.12 + bridge * 0.36),
      line(flank(-1), shade, 5, 0.05 + bridge * 0.18),
      line(`M-1 -4L${tip - 2} ${length - 16}`, light, 5, 0.2 + bridge * 0.4),
      atBase(
        fill(oval(3, droop + 2, width * 0.85, 5), shade, 0.45),
        fill(oval(-2, droop - 12, 6, 4.5), light, 0.7),
      ),
    ) +
    atBase(
      soft(
        1,
        fill(underside, shade, 0.3),
        mirrored(line(wing, shade, 1.8, 0.55), fill(nostril, darken(skin, 0.85))),
      ),
    )
  );
}
