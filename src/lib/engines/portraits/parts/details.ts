/** Draws the details that set a face apart at a glance, such as a beard or glasses. */
import { darken, fill, GOLD, lighten, line, MADDER, mirrored, oval, repeat, soft } from './brush';
import type { Features } from './features';

export function beard({ head, hair, nose, mouth }: Features): string {
  const lips = nose.length + mouth.drop;
  const edge = head.width + 16;
  const corner = mouth.width + 9;
  const cheeks = `M${edge} -4L${head.width - 7} 4C${head.width - 12} 46 ${corner + 16} ${lips - 8} ${corner} ${lips - 6}
    Q${corner - 2} ${lips + 28} 10 ${lips + 25}L7 ${lips + mouth.lower + 4}H-1V150H${edge}Z`;
  const moustache = `M0 ${nose.length + 9}Q${mouth.width * 0.5} ${nose.length + 6} ${mouth.width} ${lips - 14}L${corner + 2} ${lips - 3}Q${mouth.width} ${lips - 9} 0 ${lips - mouth.upper}Z`;
  const bristles = repeat(110, (share, chance) => {
    const angle = share * 1.4 + 0.16;
    const depth = 0.86 + chance * 0.14;
    return `M${Math.cos(angle) * head.width * depth * 1.06} ${Math.sin(angle) * head.length * depth}l${share - 1} 5`;
  });
  return (
    soft(3, mirrored(fill(cheeks, hair.colour, 0.8))) +
    soft(1, mirrored(fill(moustache, hair.colour, 0.76))) +
    mirrored(line(bristles, lighten(hair.colour, 0.35), 0.7, 0.4))
  );
}

export const bindi = ({ brows }: Features): string => fill(oval(0, -brows.height - 5, 4.4), MADDER);

export const earrings = ({ head }: Features): string =>
  mirrored(
    fill(oval(head.width - 2, 45, 3.6) + oval(head.width - 1, 57, 5, 7), GOLD),
    fill(oval(head.width - 1, 58, 2, 3), MADDER),
  );

export const freckles = ({ skin }: Features): string =>
  repeat(70, (share, chance) =>
    fill(
      oval(
        share * 132 - 66,
        15 + chance * (10 + Math.abs(share - 0.5) * 44),
        0.8 + ((chance * 9) % 0.7),
      ),
      darken(skin, 0.4),
      0.45,
    ),
  );

export function glasses({ eyes, head }: Features): string {
  const radius = eyes.spacing - 9;
  const lens = oval(eyes.spacing + 1, 3, radius, radius - 1);
  const frame = `${lens}M0 -5Q6 -5 10.5 -1M${eyes.spacing + radius + 1} -2L${head.width - 2} -7`;
  return mirrored(fill(lens, '#ffffff', 0.07), line(frame, '#4a2418', 2.6));
}
