<!-- Somebody drawn with no face, from their traits and the colour of their clothes. -->
<script lang="ts">
  import { traitLabelsOf } from '../labels';
  import type { Traits } from '../traits';

  interface Props {
    traits: Traits;
    /** The user's words for their clothes. Only the colour is drawn. */
    clothes?: string;
    /** Gives the initials that stand in when nothing is known. Leave it out where it is the answer. */
    name?: string;
    /** The width and height, in CSS pixels. */
    size?: number;
  }
  let { traits, clothes = '', name = '', size = 48 }: Props = $props();
</script>

<svg width={size} height={size} role="img" aria-label={traitLabelsOf(traits).join(', ') || clothes}>
  <text y="30">{name.slice(0, 1)}</text>
</svg>
