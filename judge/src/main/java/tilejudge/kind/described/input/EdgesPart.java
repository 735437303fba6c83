package tilejudge.kind.described.input;

import static java.util.stream.Collectors.joining;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * A graph or a tree, an edge a line: its two ends, and then {@code extras} such as a weight.
 *
 * @param nodes the numbers of the nodes
 */
record EdgesPart(Range count, Range nodes, Set<Trait> traits, List<Part> extras) implements Part {
  /** A graph has no loops or repeated edges unless it is a {@code MULTI} one. */
  enum Trait {
    TREE,
    CONNECTED,
    DIRECTED,
    ACYCLIC,
    MULTI
  }

  private record Edge(int from, int to) {}

  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    long edgeCount = drawing.count(count, scope);
    Expression length = Expression.lengthOf(nodes, 0);
    int size = (int) drawing.count(new Range(length, length), scope);
    requirePossible(size, edgeCount);
    List<Edge> edges = new ArrayList<>();
    Set<Edge> taken = new HashSet<>();
    for (int node = 1; node < size && traits.contains(Trait.CONNECTED); node++) {
      int parent =
          drawing.values == Style.Values.SMALL
              ? (int) drawing.between(Math.max(0, node - 3), node - 1)
              : (int) drawing.value(0, node - 1);
      add(new Edge(parent, node), edges, taken, drawing);
    }
    while (edges.size() < edgeCount) {
      add(
          new Edge(drawing.random.nextInt(size), drawing.random.nextInt(size)),
          edges,
          taken,
          drawing);
    }
    List<Long> labels =
        new ArrayList<>(
            LongStream.range(0, size).map(node -> node + nodes.least().in(scope)).boxed().toList());
    if (!Set.of(Style.Values.LEAST, Style.Values.GREATEST, Style.Values.ASCENDING)
        .contains(drawing.values)) {
      Collections.shuffle(labels, drawing.random);
      Collections.shuffle(edges, drawing.random);
    }
    StringBuilder text = new StringBuilder();
    for (Edge edge : edges) {
      text.append(labels.get(edge.from)).append(' ').append(labels.get(edge.to));
      extras.forEach(extra -> text.append(' ').append(extra.draw(drawing, scope)));
      text.append('\n');
    }
    return text.toString();
  }

  private void requirePossible(long size, long edges) {
    long pairs =
        size
            * (size - 1)
            / (traits.contains(Trait.DIRECTED) && !traits.contains(Trait.ACYCLIC) ? 1 : 2);
    boolean anyNumber =
        traits.contains(Trait.MULTI)
            && (pairs > 0 || (size > 0 && !traits.contains(Trait.ACYCLIC)));
    if ((edges > pairs && !anyNumber) || (traits.contains(Trait.CONNECTED) && edges < size - 1)) {
      throw new Misfit("no such graph has " + size + " nodes and " + edges + " edges");
    }
  }

  /** Without cycles, every edge leads to a higher node; the labels are shuffled afterwards. */
  private void add(Edge drawn, List<Edge> edges, Set<Edge> taken, RandomDrawing drawing) {
    boolean turned =
        traits.contains(Trait.ACYCLIC)
            ? drawn.from > drawn.to
            : drawing.values != Style.Values.ASCENDING && drawing.random.nextBoolean();
    Edge edge = turned ? new Edge(drawn.to, drawn.from) : drawn;
    if (isAllowed(edge, taken)) {
      edges.add(edge);
    }
  }

  private boolean isAllowed(Edge edge, Set<Edge> taken) {
    if (traits.contains(Trait.MULTI)) {
      return edge.from != edge.to || !traits.contains(Trait.ACYCLIC);
    }
    return edge.from != edge.to
        && taken.add(
            traits.contains(Trait.DIRECTED) || edge.from < edge.to
                ? edge
                : new Edge(edge.to, edge.from));
  }

  @Override
  public Node read(InputText input, Scope scope) {
    Map<Long, Integer> indices = new HashMap<>();
    List<Edge> edges = new ArrayList<>();
    Set<Edge> taken = new HashSet<>();
    List<Node> lines = new ArrayList<>();
    for (long left = count.most().in(scope); left > 0; left--) {
      List<Node> items = new ArrayList<>();
      int[] ends = new int[2];
      for (int end = 0; end < 2; end++) {
        long label = input.integer("a node", 0);
        nodes.require("a node", label, scope);
        items.add(new Node.Numeral(null, label, nodes, 0, true));
        ends[end] = indices.computeIfAbsent(label, any -> indices.size());
      }
      edges.add(new Edge(ends[0], ends[1]));
      if (!isAllowed(new Edge(ends[0], ends[1]), taken)) {
        throw new Misfit("this edge is a loop, or is given twice");
      }
      extras.forEach(extra -> items.add(extra.read(input, scope)));
      input.endLine();
      lines.add(Node.line(items));
    }
    long size = Expression.lengthOf(nodes, 0).in(scope);
    if (traits.contains(Trait.CONNECTED)
        && size > 1
        && (indices.size() < size || !isConnected(edges, indices.size()))) {
      throw new Misfit("the edges do not connect all the nodes");
    } else if (traits.contains(Trait.ACYCLIC) && hasCycle(edges)) {
      throw new Misfit("the edges make a cycle");
    }
    return new Node.Sequence(lines, count, "");
  }

  private static boolean isConnected(List<Edge> edges, int size) {
    return Graphs.reachableNodes(graphOf(edges, GraphBuilder.undirected()), 0).size() == size;
  }

  private static boolean hasCycle(List<Edge> edges) {
    return Graphs.hasCycle(graphOf(edges, GraphBuilder.directed()));
  }

  private static Graph<Integer> graphOf(List<Edge> edges, GraphBuilder<Object> builder) {
    MutableGraph<Integer> graph = builder.allowsSelfLoops(true).build();
    edges.forEach(edge -> graph.putEdge(edge.from, edge.to));
    return graph;
  }

  @Override
  public String words() {
    boolean directed = traits.contains(Trait.DIRECTED);
    String graph =
        traits.contains(Trait.TREE)
            ? "a tree"
            : directed ? "a directed graph" : "an undirected graph";
    String facts =
        traits.contains(Trait.TREE)
            ? ""
            : (traits.contains(Trait.MULTI)
                    ? " Edges may be repeated"
                        + (traits.contains(Trait.ACYCLIC) ? "." : ", or join a node to itself.")
                    : " No edge is repeated or joins a node to itself.")
                + (traits.contains(Trait.ACYCLIC) ? " There is no cycle." : "")
                + (traits.contains(Trait.CONNECTED)
                    ? " The graph is connected" + (directed ? ", if directions are ignored." : ".")
                    : "");
    return "- "
        + count.words()
        + " lines, each an edge of "
        + graph
        + " on the nodes "
        + nodes.words()
        + ": its two ends"
        + extras.stream().map(extra -> ", then " + extra.words()).collect(joining())
        + "."
        + facts
        + "\n";
  }
}
