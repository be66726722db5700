import { Graph, type ModelFiles } from './graph';

/** Leaves out the head that draws contours, which neither Halo nor the landmarks package reads. */
export function trimMesh(source: ModelFiles): ModelFiles {
  const graph = new Graph(source);
  return graph.save({
    output_faceflag: graph.named('Identity_1'),
    output_mesh: graph.named('Identity_2'),
  });
}
