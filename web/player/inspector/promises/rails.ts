// Lays a graph out as a list: a row for each node, sources above what depends on them, joined by rails at the side.

export interface GraphNode {
  readonly id: number;
  /** Ids that are not in the graph are ignored. */
  readonly sources: readonly number[];
}

/** Columns count from the left. */
export interface Row<T> {
  readonly node: T;
  readonly column: number;
  /** The rails that come from above into the node. */
  readonly arriving: number[];
  /** The rails that cross the whole row. */
  readonly passing: number[];
  /** The rail on which the node goes on downwards. */
  readonly leaving: number | undefined;
}

/** The connected parts of the graph, oldest first. In each, a node follows its sources as closely as it can. */
export function chainsOf<T extends GraphNode>(nodes: readonly T[]): T[][] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const sourcesOf = (node: T) => node.sources.flatMap((id) => byId.get(id) ?? []);
  const dependents = new Map(nodes.map((node): [T, T[]] => [node, []]));
  for (const node of nodes) for (const source of sourcesOf(node)) dependents.get(source)?.push(node);

  const seen = new Set<T>();
  const chainOf = (first: T): T[] => {
    const chain: T[] = [];
    const place = (node: T): void => {
      if (seen.has(node)) return;
      seen.add(node);
      sourcesOf(node).forEach(place);
      chain.push(node);
    };
    const spread = (node: T): void => {
      const start = chain.length;
      place(node);
      for (const placed of chain.slice(start).reverse()) dependents.get(placed)?.forEach(spread);
    };
    spread(first);
    return chain;
  };
  return nodes.map(chainOf).filter((chain) => chain.length > 0);
}

/** A rail carries one node to all its dependents, or many nodes to the only dependent that they have. */
export function rowsOf<T extends GraphNode>(chain: readonly T[]): Row<T>[] {
  /** For each column, the nodes that its rail has yet to reach. */
  const rails: Set<T>[] = [];
  const columnsWhere = (test: (rail: Set<T>) => boolean) => rails.flatMap((rail, at) => (test(rail) ? [at] : []));
  return chain.map((node, index) => {
    const arriving = columnsWhere((rail) => rail.delete(node));
    const passing = columnsWhere((rail) => rail.size > 0);
    const column =
      arriving.find((at) => !passing.includes(at)) ?? columnsWhere(({ size }) => size === 0)[0] ?? rails.length;
    const dependents = chain.slice(index + 1).filter(({ sources }) => sources.includes(node.id));
    const [shared] = columnsWhere(
      (rail) => rail.size === 1 && dependents.length === 1 && dependents.every((other) => rail.has(other)),
    );
    rails[column] = new Set(shared === undefined ? dependents : []);
    return { node, column, arriving, passing, leaving: dependents.length > 0 ? (shared ?? column) : undefined };
  });
}
