import type { Graph, GraphNode } from './graph';

const isPointwise = (graph: Graph, node: GraphNode): boolean =>
  node.op === '_FusedConv2D' && graph.shapeOf(graph.inputOf(node, 1))[0] === 1;

/** `rows` is a matrix of any height, and `matrix` has `width` columns. Both go row by row. */
function multiply(rows: ArrayLike<number>, matrix: ArrayLike<number>, width: number): Float32Array {
  const depth = matrix.length / width;
  return new Float32Array((rows.length / depth) * width).map((_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    let sum = 0;
    for (let k = 0; k < depth; k++)
      sum += (rows[row * depth + k] ?? NaN) * (matrix[k * width + column] ?? NaN);
    return sum;
  });
}

/**
 * Two 1×1 convolutions with no activation between them are one, whose weights are their product.
 * Where the first keeps the number of channels, the second keeps its size, and the first is saved.
 */
export function joinProjections(graph: Graph): void {
  for (const first of graph.withOp('_FusedConv2D').filter((node) => isPointwise(graph, node))) {
    const [, , from, to] = graph.shapeOf(graph.inputOf(first, 1));
    const [second, ...others] = graph.readersOf(first);
    const isLinear = first.input?.length === 3;
    if (!isLinear || from !== to || !second || others.length > 0 || !isPointwise(graph, second))
      continue;

    const valuesOf = (node: GraphNode, input: number): Float32Array | Int32Array =>
      graph.valuesOf(graph.inputOf(node, input));
    const [weights, biases] = [valuesOf(second, 1), valuesOf(second, 2)];
    const carried = multiply(valuesOf(first, 2), weights, biases.length);
    biases.set(biases.map((bias, index) => bias + (carried[index] ?? NaN)));
    weights.set(multiply(valuesOf(first, 1), weights, biases.length));
    graph.redirect(first, graph.inputOf(first, 0));
  }
}
