<!-- The printed band that edges a length of cloth. -->
<div></div>

<style>
  div {
    height: clamp(56px, 8vw, 84px);
    background: url('./prints/border.svg') center / auto 100% repeat-x var(--iron);
  }
  @media (forced-colors: active) {
    div {
      height: 0;
      border-top: 6px double;
    }
  }
</style>
