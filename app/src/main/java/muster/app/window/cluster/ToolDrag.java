package muster.app.window.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import muster.app.window.drawing.DrawingView;
import muster.app.window.ui.Tone;
import muster.engine.layout.Drawing;
import muster.engine.layout.Folding;
import muster.engine.layout.Ink;
import muster.engine.layout.Picking;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Shape;
import muster.engine.layout.Subject;

/** Carries a device from the palette to its place, or a part to the hosts that will get it. */
final class ToolDrag implements Drag {
  private static final Rect HOST_SIZE = new Rect(0, 0, 260, 50);
  private static final Rect SWITCH_SIZE = new Rect(0, 0, 200, 46);

  private final ClusterViewModel model;
  private final DrawingView view;
  private final Tool tool;
  private Point corner = new Point(0, 0);
  private List<Subject> hosts = List.of();

  ToolDrag(ClusterViewModel model, DrawingView view, Tool tool) {
    this.model = model;
    this.view = view;
    this.tool = tool;
  }

  @Override
  public void moveTo(Point point, boolean snapping) {
    Drawing drawing = model.drawing().getValue();
    List<Shape> shapes = new ArrayList<>();
    Rect size = tool == Tool.HOST ? hostSize(drawing) : SWITCH_SIZE;
    Rect box = size.moved(point.x() - size.width() / 2, point.y() - size.height() / 2);
    if (tool.isPart()) {
      hosts = hostsAt(point, drawing);
      for (Subject host : new Folding(drawing).standIns(hosts)) {
        Rect card = drawing.boundsOf(host);
        if (card != null) shapes.add(new Shape.Box(card, 7, Ink.ACCENT_WASH, Ink.ACCENT));
      }
      box =
          new Rect(point.x() + 12, point.y() + 12, Shape.Face.TITLE.widthOf(tool.title()) + 16, 26);
    } else {
      corner = snapping ? new Picking(drawing).snap(box, Set.of()) : new Point(box.x(), box.y());
      box = size.moved(corner.x(), corner.y());
    }
    shapes.add(new Shape.Box(box, 7, Ink.CARD, Ink.ACCENT));
    shapes.add(
        new Shape.Label(
            box.centre(), tool.title(), Shape.Face.TITLE, Shape.Align.MIDDLE, Ink.ACCENT));
    view.setOverlay(shapes);
  }

  @Override
  public void drop() {
    if (!tool.isPart()) {
      model.editor().addAt(tool, corner);
    } else if (hosts.isEmpty()) {
      model.tell(new Notice(Tone.NOTE, "It goes inside a host: drop it on one."));
    } else {
      model.selection().selectAll(hosts);
      model.editor().add(tool);
    }
  }

  /** All hosts' cards are of one width. */
  private static Rect hostSize(Drawing drawing) {
    return drawing.cards().reversed().stream()
        .filter(card -> card.subject().kind() == Subject.Kind.HOST)
        .findFirst()
        .map(card -> new Rect(0, 0, card.bounds().width(), HOST_SIZE.height()))
        .orElse(HOST_SIZE);
  }

  /** The host under the pointer, or all that are selected if it is one of them. */
  private List<Subject> hostsAt(Point point, Drawing drawing) {
    Subject under = view.subjectAt(point);
    if (under == null || under.kind() != Subject.Kind.HOST) return List.of();
    return model.editor().selected().contains(under)
        ? model.selection().hosts().stream().map(Subject::host).toList()
        : new Folding(drawing).behind(under);
  }
}
