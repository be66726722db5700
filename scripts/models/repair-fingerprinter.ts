import { Graph, type ModelFiles } from './graph';
import { joinProjections } from './join-projections';

/**
 * As published, MobileFaceNet gives every face the same fingerprint. Its conversion spelt each
 * PReLU as `Relu(x) + (x - Abs(x)) * c` with the sign of `c` flipped, and moved some of the Relus
 * into the convolution `x`, which discards the negative half. This puts a real PReLU, of slope
 * `-2c`, into each of those convolutions and leaves out the nodes that imitated it.
 */
export function repairFingerprinter(source: ModelFiles): ModelFiles {
  const graph = new Graph(source);
  for (const abs of graph.withOp('Abs')) {
    const convolution = graph.inputOf(abs, 0);
    const product = graph.onlyReaderOf(graph.onlyReaderOf(abs));
    const slopes = graph.inputOf(product, 1);

    const values = graph.valuesOf(slopes);
    values.set(values.map((c) => -2 * c));
    convolution.input?.push(slopes.name);
    convolution.attr = {
      ...convolution.attr,
      fused_ops: { list: { s: ['BiasAdd', 'Prelu'].map(btoa) } },
      num_args: { i: 2 },
    };
    graph.redirect(graph.onlyReaderOf(product), convolution);
  }
  joinProjections(graph);
  // Without the last nodes, which only bring the fingerprint to unit length.
  const squeezed = graph.inputOf(graph.named('embeddings'), 0);
  return graph.save({ fingerprint: graph.inputOf(squeezed, 0) });
}
