package muster.app.window.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.Selection;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cable.End;
import muster.engine.edit.Cabling;
import muster.engine.layout.Drawing;
import muster.engine.layout.Folding;
import muster.engine.layout.Ink;
import muster.engine.layout.Picking;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Shape;
import muster.engine.layout.Subject;
import org.jspecify.annotations.Nullable;

/**
 * Draws a cable from a port or a switch. Where it cannot go in, it says why before it is dropped.
 */
final class CableDrag implements Drag {
  private final ClusterViewModel model;
  private final DrawingView view;
  private final Drawing drawing;
  private final Cabling cabling;
  private final End from;
  private @Nullable End to;
  private @Nullable Notice refusal;

  CableDrag(ClusterViewModel model, DrawingView view, End from) {
    this.model = model;
    this.view = view;
    this.from = from;
    drawing = model.drawing().getValue();
    cabling = new Cabling(model.editor().project());
  }

  @Override
  public void moveTo(Point point, boolean snapping) {
    End socket = new Picking(drawing).socketAt(point, view.viewport().scale());
    Subject under = socket == null ? view.subjectAt(point) : Subject.at(socket);
    boolean aimed = under != null && under.isDevice() && !under.name().equals(from.device());
    to = null;
    refusal = null;
    if (under != null && aimed) aim(under, socket);
    model.tell(refusal);
    Ink ink = refusal == null ? Ink.ACCENT : Ink.DANGER;
    Point tip =
        to == null || to.isSwitch()
            ? point
            : Objects.requireNonNullElse(drawing.socketOf(to), point);
    List<Shape> shapes = new ArrayList<>();
    Rect box = under != null && aimed ? drawing.boundsOf(under) : null;
    if (box != null) shapes.add(new Shape.Box(box.grown(3), 9, Ink.NONE, ink));
    shapes.add(
        Shape.Line.through(2, ink, Objects.requireNonNullElse(drawing.socketOf(from), tip), tip));
    shapes.add(Shape.Oval.dot(tip, 4, ink, Ink.NONE));
    view.setOverlay(shapes);
  }

  @Override
  public void drop() {
    End target = to;
    if (target == null) return;
    if (from.isSwitch() == target.isSwitch()) {
      model.editor().connect(from, target);
    } else {
      End port = from.isSwitch() ? target : from;
      model.editor().cableTo(companions(port), (from.isSwitch() ? from : target).device());
    }
  }

  private void aim(Subject device, @Nullable End socket) {
    try {
      End end = socket;
      if (end == null) {
        end =
            device.kind() == Subject.Kind.SWITCH
                ? new End(device.name(), null)
                : cabling.freePort(device.name(), from);
      }
      cabling.check(from, end);
      to = end;
    } catch (FindingException why) {
      refusal = Notice.refusing(why);
    }
  }

  /** What goes to the switch with a port: its selection, or its like on the selected hosts. */
  private List<Subject> companions(End port) {
    Selection selection = model.selection();
    if (selection.ports().size() > 1 && selection.ports().contains(port)) {
      return selection.ports().stream().map(Subject::port).toList();
    }
    List<Subject> card = new Folding(drawing).behind(Subject.at(port));
    List<String> hosts =
        selection.hosts().contains(port.device())
            ? selection.hosts()
            : Subject.names(card, Subject.Kind.HOST);
    return hosts.stream()
        .map(host -> new End(host, port.port()))
        .filter(like -> cabling.has(like) && cabling.isFree(like) == cabling.isFree(port))
        .flatMap(like -> cabling.bundleOf(like).stream())
        .map(Subject::port)
        .toList();
  }
}
