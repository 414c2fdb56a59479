package muster.engine.edit;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import muster.engine.layout.Drawing;
import muster.engine.layout.Group;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Subject;
import muster.engine.project.Arrangement;
import muster.engine.project.Arrangement.Position;
import muster.engine.project.Project;

/** Changes where things are drawn. Only what the user has placed is stored. */
public final class Arranging {
  private static final int FARTHEST = 1_000_000;

  private Arranging() {}

  /** Moves hosts and switches from where the drawing shows them. A collapsed group moves as one. */
  public static Project move(
      Project project, Drawing drawing, Collection<Subject> subjects, double dx, double dy) {
    Map<String, Point> corners = new HashMap<>();
    for (Subject subject : subjects) {
      Rect box = subject.isDevice() ? drawing.boundsOf(subject) : null;
      if (box == null) continue;
      String name =
          drawing
              .groups()
              .of(subject)
              .filter(Group::collapsed)
              .map(Group::name)
              .orElse(subject.name());
      corners.put(name, new Point(box.x() + dx, box.y() + dy));
    }
    return place(project, corners);
  }

  /** Sets top left corners, by name. */
  public static Project place(Project project, Map<String, Point> corners) {
    Map<String, Position> positions = new HashMap<>(project.arrangement().positions());
    corners.forEach((name, at) -> positions.put(name, new Position(whole(at.x()), whole(at.y()))));
    return project.withArrangement(project.arrangement().withPositions(positions));
  }

  /** Hands everything back to the automatic layout. */
  public static Project tidy(Project project) {
    return project.withArrangement(project.arrangement().withPositions(Map.of()));
  }

  public static Project collapse(Project project, Collection<Group> groups, boolean collapsed) {
    Set<String> closed = new HashSet<>(project.arrangement().collapsed());
    Set<String> opened = new HashSet<>(project.arrangement().expanded());
    for (Group group : groups) {
      closed.remove(group.name());
      opened.remove(group.name());
      if (collapsed != group.collapsedAtFirst()) (collapsed ? closed : opened).add(group.name());
    }
    return project.withArrangement(
        new Arrangement(project.arrangement().positions(), closed, opened));
  }

  private static int whole(double coordinate) {
    return Math.clamp(Math.round(coordinate), -FARTHEST, FARTHEST);
  }
}
