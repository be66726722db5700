// Run in the face worker, this passes software WebGL off as a phone's GPU, and leaves it in `gl`.
{
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (kind, options) {
    if (kind !== 'webgl2') return getContext.call(this, kind, options);
    const gl = getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    const getParameter = gl.getParameter.bind(gl);
    const { UNMASKED_RENDERER_WEBGL } = gl.getExtension('WEBGL_debug_renderer_info');
    gl.getParameter = (name) =>
      name === UNMASKED_RENDERER_WEBGL ? 'Mali-G78' : getParameter(name);
    self.gl ??= gl;
    return gl;
  };
}
