import { darken, fill, IRON, lighten, line, mix, move, oval, repeat, soft, within } from './brush';
import type { Features, Pose } from './features';

const IRIS_RADIUS = 8.2;
const LASHES = '#1c100c';

/** Draws one eye. `side` is 1 for the eye on the viewer's right, and -1 for the other. */
function drawEye({ eyes, skin }: Features, pose: Pose, side: number): string {
  const { width, height, slant, depth, colour } = eyes;
  const bottom = height * (0.72 - pose.smile * 0.2);
  const top = -height * 1.25 * (1 - pose.blink) + bottom * pose.blink;
  const arc = (level: number, past = 0): string =>
    `M${-width} 2C${-width * 0.55} ${level} ${width * 0.45} ${level - slant * 0.6} ${width + past} ${1 - slant}`;
  const back = (level: number): string =>
    `C${width * 0.55} ${level + 1} ${-width * 0.4} ${level + 1} ${-width} 2Z`;
  const opening = arc(top) + back(bottom);
  const crease = move(
    'translate(0 -2.5)',
    line(arc(-height * 1.25 - 1 - depth * 4, 2), darken(skin, 0.6), 1.5, 0.3 + depth * 0.5),
  );
  // The gaze stays on the viewer as the head turns.
  const gaze = move(
    `scale(${side} 1) translate(${-pose.turn * 2.5 - side * 0.6} ${-1 - pose.nod})`,
    fill(oval(0, 0, IRIS_RADIUS), mix(colour, IRON, 0.65)),
    fill(oval(0, 0.5, IRIS_RADIUS - 1.3), colour),
    line('M-3.5 4.2Q1 6.8 4.8 2.6', lighten(colour, 0.3), 1.8, 0.5),
    fill(oval(0, 0, 3.6), '#0b0809'),
    fill(oval(-2.8, -2.2, 1.6), '#ffffff', 0.92),
  );
  return (
    soft(1, crease, line(arc(bottom + 4), darken(skin, 0.4), 2, 0.3)) +
    within(
      `eye${side}`,
      opening,
      fill(opening, mix('#f7f0e8', skin, 0.16)),
      fill(oval(-width, 2, 3.5), '#b8645a', 0.7),
      gaze,
      line(arc(top), LASHES, 7, 0.22),
    ) +
    line(opening, darken(skin, 0.5), 1, 0.7) +
    fill(
      arc(top + 0.6, 3) +
        `C${width * 0.5} ${top - slant * 0.6 - 3.2} ${-width * 0.6} ${top - 2} ${-width} 2Z`,
      LASHES,
    )
  );
}

function drawBrow({ brows, eyes }: Features): string {
  const { colour, gap, height, arch, slant, weight } = brows;
  const length = eyes.spacing + eyes.width + 8 - gap;
  const spine = (share: number): string =>
    `${gap + share * length} ${-height - slant * share - arch * Math.sin(share ** 1.3 * Math.PI) + 3 * share}`;
  const girth = (share: number): number => weight * (1 - 0.75 * share ** 2.5);
  return (
    soft(
      1,
      repeat(24, (share) => line(`M${spine(share)}h1`, colour, girth(share), 0.2 + share * 0.3)),
    ) +
    repeat(36, (share, chance) => {
      const rise = girth(share) * (0.5 - share * 0.9);
      return line(
        `M${spine(share)}m-2 ${(chance - 0.3) * girth(share) * 0.6}l${2 + share * 4} ${-rise}`,
        colour,
        0.9,
        0.6,
      );
    })
  );
}

export const drawEyes = (face: Features, pose: Pose): string =>
  [-1, 1]
    .map((side) =>
      move(
        // The eye that turns away is foreshortened.
        `scale(${side - pose.turn * 0.06} 1)`,
        move(`translate(${face.eyes.spacing} 0)`, drawEye(face, pose, side)),
        drawBrow(face),
      ),
    )
    .join('');
