import { darken, fill, lighten, line, mirrored, move, oval, soft, within } from './brush';
import type { Features, Pose } from './features';

/** How far the lips part on an open "ah". */
const WIDEST_GAP = 22;

export function drawMouth({ mouth, nose, skin }: Features, pose: Pose): string {
  const { colour, upper, lower } = mouth;
  const width = mouth.width + pose.smile * 4 - pose.mouthOpen * 4;
  const corner = -pose.smile * 8 + pose.mouthOpen * 5;
  const gap = pose.mouthOpen * WIDEST_GAP;
  const start = `M${-width} ${corner}`;
  const seam = `${start}Q${-width / 2} 0 -7 -0.4Q0 1.8 7 -0.4Q${width / 2} 0 ${width} ${corner}`;
  const under = (depth: number): string => {
    const pull = (depth - corner / 4) / 0.75;
    return `C${width * 0.55} ${pull} ${-width * 0.55} ${pull} ${-width} ${corner}Z`;
  };
  const bow = `${start}Q${-width / 2} ${-upper * 0.8} -7 ${-upper}Q-3 ${-upper} 0 ${2 - upper}Q3 ${-upper} 7 ${-upper}Q${width / 2} ${-upper * 0.8} ${width} ${corner}`;
  const inside = seam + under(gap);
  const shade = darken(skin, 0.6);
  return move(
    `translate(${pose.turn * 1.5} ${nose.length + mouth.drop})`,
    soft(
      3,
      fill(oval(2, gap + lower + 4, width * 0.52, 4), shade, 0.45),
      line(`M1 ${8 - mouth.drop}V${-upper}`, shade, 5, 0.22),
      mirrored(fill(oval(width + 1, corner, 3, 4), shade, 0.5)),
    ),
    fill(seam + under(gap + lower), colour),
    fill(bow + under(1), darken(colour, 0.2)),
    soft(
      1,
      fill(oval(-3, gap + lower * 0.45, width * 0.34, lower * 0.16), lighten(colour, 0.5), 0.5),
    ),
    within(
      'mouth',
      inside,
      fill(inside, '#3a1212'),
      fill(oval(0, gap + 2, width * 0.55, 7), '#a8504a'),
      fill(oval(0, -2, width * 0.8, 9), '#f3ebdf'),
    ),
    line(seam, darken(colour, 0.7), 1.4, 0.9),
  );
}
