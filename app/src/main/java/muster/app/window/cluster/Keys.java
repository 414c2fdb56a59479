package muster.app.window.cluster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyEvent;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.Selection;
import muster.engine.cluster.Cable.End;
import muster.engine.layout.Drawing;
import muster.engine.layout.Folding;
import muster.engine.layout.Picking;
import muster.engine.layout.Rect;
import muster.engine.layout.Subject;

/** The keys that work while the canvas has the focus: they walk the drawing and nudge its cards. */
final class Keys {
  private static final double PAN_STEP = 60;

  private final ClusterViewModel model;
  private final Selection selection;
  private final DrawingView view;
  private final Pointer pointer;
  private final Runnable rename;

  Keys(ClusterViewModel model, DrawingView view, Pointer pointer, Runnable rename) {
    this.model = model;
    this.selection = model.selection();
    this.view = view;
    this.pointer = pointer;
    this.rename = rename;
  }

  void listen() {
    view.node().setOnKeyPressed(this::press);
    view.node().setOnKeyReleased(event -> pointer.setPanning(false));
  }

  private void press(KeyEvent event) {
    if (!view.node().equals(event.getTarget())) return;
    switch (event.getCode()) {
      case LEFT -> step(event, -1, 0);
      case RIGHT -> step(event, 1, 0);
      case UP -> step(event, 0, -1);
      case DOWN -> step(event, 0, 1);
      case ENTER -> enterPorts();
      case ESCAPE -> stepOut();
      case F2 -> rename.run();
      case BACK_SPACE -> model.editor().delete();
      case SPACE -> pointer.setPanning(true);
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void step(KeyEvent event, int dx, int dy) {
    if (event.isShortcutDown() && event.isShiftDown()) {
      view.pan(-dx * PAN_STEP, -dy * PAN_STEP);
    } else if (event.isShortcutDown()) {
      Set<Subject> gesture = model.editor().selected();
      view.hold();
      model.editor().move(drawing(), dx * Picking.GRID, dy * Picking.GRID, gesture);
    } else if (!selection.ports().isEmpty()) {
      stepPorts(dx + dy, event.isShiftDown());
    } else {
      stepCards(dx, dy, event.isShiftDown());
    }
  }

  private void stepCards(int dx, int dy, boolean extending) {
    List<Subject> selected = List.copyOf(model.editor().selected());
    Rect from = selected.isEmpty() ? null : drawing().boundsOf(selected.getLast());
    var picking = new Picking(drawing());
    Rect visible = view.viewport().visible(view.node().getWidth(), view.node().getHeight());
    Optional<Subject> next = from == null ? picking.firstIn(visible) : picking.next(from, dx, dy);
    next.ifPresent(card -> select(new Folding(drawing()).behind(card), extending));
  }

  /** Selects the first port of each selected host. */
  private void enterPorts() {
    List<Subject> ports =
        selection.hosts().stream().flatMap(host -> portsOf(host).stream().limit(1)).toList();
    if (!ports.isEmpty()) selection.selectAll(ports);
  }

  private void stepPorts(int step, boolean extending) {
    Map<String, End> latest = new LinkedHashMap<>();
    selection.ports().forEach(port -> latest.put(port.device(), port));
    List<Subject> next = new ArrayList<>();
    for (End port : latest.values()) {
      List<Subject> all = portsOf(port.device());
      int at = all.indexOf(Subject.port(port));
      if (at >= 0) next.add(all.get(Math.floorMod(at + step, all.size())));
    }
    select(next, extending);
  }

  private void stepOut() {
    if (pointer.cancel()) return;
    selection.selectHosts(selection.ports().stream().map(End::device).toList());
  }

  /** The newest come last, since the next step starts from there. */
  private void select(List<Subject> subjects, boolean extending) {
    Set<Subject> all = new LinkedHashSet<>(extending ? model.editor().selected() : Set.of());
    subjects.forEach(all::remove);
    // An equal set in another order would not count as a change.
    if (extending) selection.selectAll(all);
    all.addAll(subjects);
    selection.selectAll(all);
    view.reveal(subjects);
  }

  private List<Subject> portsOf(String host) {
    return drawing().portAreas(host).keySet().stream()
        .map(port -> Subject.port(new End(host, port)))
        .toList();
  }

  private Drawing drawing() {
    return model.drawing().getValue();
  }
}
