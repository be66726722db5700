/** The head's form: neck, ears, outline, and the light and shade that model them. */
import {
  darken,
  fill,
  lighten,
  line,
  mirrored,
  mix,
  move,
  oval,
  shaded,
  soft,
  within,
} from './brush';
import type { Features, Pose } from './features';

const BLUSH = '#c8402f';

/** The chin follows the mouth a little. */
const chinLevel = ({ head }: Features, pose: Pose): number =>
  head.length + pose.mouthOpen * 6 + pose.nod * 3;

export function headOutline(face: Features, pose: Pose): string {
  const { width, jaw, chinWidth } = face.head;
  const chin = chinLevel(face, pose);
  const tip = pose.turn * 10;
  const angle = chin * 0.64;
  const swing = pose.turn * 3;
  return `M0 -112C52 -112 ${width} -80 ${width - 2} -22C${width + 2} 14 ${width - 2} 42 ${swing + jaw} ${angle}
    C${swing + jaw - 10} ${angle + 22} ${tip + chinWidth} ${chin} ${tip} ${chin}
    C${tip - chinWidth} ${chin} ${swing - jaw + 10} ${angle + 22} ${swing - jaw} ${angle}
    C${2 - width} 42 ${-2 - width} 14 ${2 - width} -22C${-width} -80 -52 -112 0 -112Z`;
}

export function drawNeck({ skin, head }: Features): string {
  const side = head.jaw * 0.66;
  const neck = `M${-side} 60V112Q${-side} 148 -80 160L0 270L80 160Q${side} 148 ${side} 112V60Z`;
  return within(
    'throat',
    neck,
    shaded('neck', neck, darken(skin, 0.04), darken(skin, 0.26)),
    soft(7, fill(oval(8, head.length - 16, side + 4, 38), darken(skin, 0.65), 0.65)),
    soft(3, mirrored(line('M34 146Q24 172 12 188', darken(skin, 0.4), 4, 0.3))),
  );
}

export const drawEars = ({ skin, head }: Features): string =>
  mirrored(
    move(
      `translate(${head.width - 4} 0)`,
      fill('M-8 4C2 -18 19 -12 17 10C16 26 10 32 7 43C2 53 -10 50 -12 40Z', darken(skin, 0.14)),
      line('M3 4C9 -8 15 2 10 18Q8 26 3 31', darken(skin, 0.5), 3, 0.6),
    ),
  );

/** The shade that rounds the head off at its edges, deeper on the side away from the light. */
export function drawForm(face: Features, outline: string): string {
  const { skin } = face;
  const { width, length } = face.head;
  const farSide = `M${width - 16} -90Q${width - 26} -30 ${width - 14} 14Q${width - 18} 64 30 ${length}H120V-90Z`;
  return (
    shaded('skin', outline, lighten(skin, 0.1), darken(skin, 0.08)) +
    soft(7, line(outline, darken(skin, 0.45), 14, 0.5), fill(farSide, darken(skin, 0.5), 0.4))
  );
}

/** Brow, eye sockets, cheeks and chin. */
export function drawPlanes(face: Features, pose: Pose): string {
  const { skin, eyes, nose, head } = face;
  const shade = darken(skin, 0.55);
  const light = lighten(skin, 0.45);
  const cheek = 32 - pose.smile * 4;
  return soft(
    7,
    fill(oval(-10, -50, 40, 18), light, 0.45),
    mirrored(
      fill(oval(eyes.spacing - 3, -5, 25, 14), shade, 0.1 + eyes.depth * 0.42),
      fill(oval(eyes.spacing + 12, cheek + 9, 23, 17), mix(skin, BLUSH, 0.5), 0.38),
      line(`M${head.width} 36Q${head.jaw - 8} 54 ${head.jaw - 20} 80`, shade, 10, 0.16),
    ),
    fill(oval(-eyes.spacing - 8, cheek - 5, 18, 9), light, 0.55),
    fill(oval(eyes.spacing + 4, cheek - 5, 14, 7), light, 0.3),
    fill(oval(-3, head.length - 17, 15, 8), light, 0.45),
    fill(oval(9, nose.length - 6, nose.width, 12), shade, 0.2),
  );
}

/** The lines that years and smiling leave. */
export function drawLines({ skin, age, eyes, nose, mouth }: Features, pose: Pose): string {
  const shade = darken(skin, 0.55);
  const corner = eyes.spacing + eyes.width;
  const lips = nose.length + mouth.drop;
  const reach = mouth.width + 7 + pose.smile * 4;
  const fold = `M${nose.width + 1} ${nose.length - 11}Q${reach + 1} ${lips - 20} ${reach} ${lips - 2 + age * 8}`;
  const underEye = `M${eyes.spacing - 13} 9Q${eyes.spacing + 2} 21 ${corner + 1} 10`;
  const crowsFeet = `M${corner + 4} -2l10 -4M${corner + 4} 2l12 2M${corner + 2} 6l10 7`;
  const forehead = 'M-40 -48Q-18 -54 0 -51T40 -49M-32 -60Q0 -65 32 -60';
  return (
    soft(
      3,
      mirrored(
        line(fold, shade, 5, 0.1 + age * 0.3 + pose.smile * 0.12),
        line(underEye, shade, 5, 0.08 + age * 0.3),
      ),
    ) +
    soft(
      1,
      line(forehead, shade, 1.2, age * 0.3),
      mirrored(line(fold + underEye + crowsFeet, shade, 1.2, age * 0.42)),
    )
  );
}
