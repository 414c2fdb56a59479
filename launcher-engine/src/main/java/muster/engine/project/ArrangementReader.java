package muster.engine.project;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import muster.engine.project.Arrangement.Position;

/** Reads the {@code layout} section. */
final class ArrangementReader {
  private ArrangementReader() {}

  static Arrangement read(Node node) {
    node.object("the layout", "positions", "collapsed", "expanded");
    Map<String, Position> positions = new HashMap<>();
    node.optional("positions", Node::fields, Map.<String, Node>of())
        .forEach((name, place) -> positions.put(name, position(place)));
    return new Arrangement(
        positions,
        Set.copyOf(node.list("collapsed", Node::text)),
        Set.copyOf(node.list("expanded", Node::text)));
  }

  private static Position position(Node node) {
    node.object("a position", "x", "y");
    return new Position(coordinate(node.required("x")), coordinate(node.required("y")));
  }

  private static int coordinate(Node node) {
    return node.number(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }
}
