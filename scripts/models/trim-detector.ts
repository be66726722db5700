import { DOUBLE_SIZE_OP } from '../../src/lib/engines/face/worker/model-manifest';
import { Graph, type GraphNode, type ModelFiles } from './graph';

/**
 * Makes the full-range detector cheaper without changing what it finds, and lets it take a picture
 * of any shape, so that no time goes on the bars around a wide frame.
 */
export function trimDetector(source: ModelFiles): ModelFiles {
  const graph = new Graph(source);

  // Each padding copies a whole layer, which the convolution after it can do without.
  for (const pad of graph.withOp('Pad')) {
    const convolution = graph.onlyReaderOf(pad);
    convolution.attr = {
      ...convolution.attr,
      padding: { s: btoa('EXPLICIT') },
      explicit_paddings: { list: { i: [...graph.valuesOf(graph.inputOf(pad, 1))] } },
    };
    graph.redirect(pad, graph.inputOf(pad, 0));
  }

  // Only the input's declared shape and the resizes' fixed sizes tie the graph to 192×192.
  delete graph.named('input').attr?.shape;
  for (const resize of graph.withOp('ResizeBilinear')) {
    Object.assign(resize, { op: DOUBLE_SIZE_OP, input: resize.input?.slice(0, 1), attr: {} });
  }

  // The heads that find bodies go, and so do the steps that only reorder the results.
  const head = (name: string): GraphNode =>
    graph.inputOf(graph.named(`StatefulPartitionedCall/model/${name}/${name}`), 0);
  return graph.save({
    logits: head('d2sp_classifier_face_4'),
    shapes: head('d2sp_regressor_face_4'),
  });
}
