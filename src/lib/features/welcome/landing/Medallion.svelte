<!-- Rings of block prints, which spread from the halo as they do from the centre of a cloth. -->
<script lang="ts">
  const around = (count: number, offset = 0): string[] =>
    Array.from({ length: count }, (_, at) => `rotate(${((at + offset) * 360) / count})`);
</script>

<svg viewBox="-300 -300 600 600" aria-hidden="true">
  <circle class="dots" r="204" pathLength="96" />
  {#each around(24) as transform (transform)}
    <g {transform}>
      <path class="madder" d="M-24-216C-32-250-8-258 0-280 8-258 32-250 24-216Q0-220-24-216Z" />
      <path class="cotton" d="M0-226C-9-233-6-243 0-252 6-243 9-233 0-226Z" />
    </g>
  {/each}
  {#each around(24, 0.5) as transform (transform)}
    <g {transform}>
      <path class="indigo" d="M0-246C-20-262-14-278 0-290 14-278 20-262 0-246Z" />
      <circle class="cotton" cy="-269" r="3" />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .dots {
    fill: none;
    stroke: #8d8678;
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 4.5;
  }
  .madder {
    fill: #8a2a22;
  }
  .indigo {
    fill: #2b4680;
  }
  .cotton {
    fill: #d9cdb2;
  }
  @media (forced-colors: active) {
    svg {
      visibility: hidden;
    }
  }
</style>
