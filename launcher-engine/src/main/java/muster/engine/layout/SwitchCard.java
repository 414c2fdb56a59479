package muster.engine.layout;

import java.util.List;
import java.util.stream.Stream;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Switch;
import muster.engine.layout.Shape.Align;
import muster.engine.layout.Shape.Box;
import muster.engine.layout.Shape.Face;
import muster.engine.layout.Shape.Label;
import muster.engine.layout.Shape.Line;

/** A switch as it is drawn: its name, its kind and its network's subnet. */
final class SwitchCard {
  static final double WIDTH = 200;
  static final double HEIGHT = 46;

  private SwitchCard() {}

  static Figure draw(Switch device, Rect box, Legend legend) {
    var end = new End(device.name(), null);
    Ink ink = legend.inkAt(end);
    String subnet = legend.entryAt(end).map(Legend.Entry::subnetLabel).orElse("");
    String kind = device.kind().label();
    var frame = new Box(box, HostCard.RADIUS, Ink.CARD, ink);
    var badge = new Rect(box.x() + 8, box.y() + 9, 28, 28);
    var title = new Point(badge.right() + 8, box.y() + 15);
    double room = box.right() - 8 - title.x();
    String name = Face.TITLE.fit(device.name(), room);
    String rate = device.rate() == null ? "" : device.rate().name();
    // The name comes first; the kind and the rate take what room it leaves.
    String corner =
        Stream.of(subnet.isEmpty() ? rate : (kind + " " + rate).strip(), rate)
            .filter(text -> Face.CAPTION.widthOf(text) + 2 < room - Face.TITLE.widthOf(name))
            .findFirst()
            .orElse("");
    Point socket = socket(box).centre();
    List<Shape> near =
        List.of(
            frame,
            new Shape.Oval(socket(box), Ink.CARD, ink),
            Line.through(1, ink, socket.plus(-2.5, 0), socket.plus(2.5, 0)),
            Line.through(1, ink, socket.plus(0, -2.5), socket.plus(0, 2.5)),
            new Box(badge, 6, ink, Ink.NONE),
            arrow(badge.centre().plus(0, -3), 1),
            arrow(badge.centre().plus(0, 3), -1),
            new Label(title, name, Face.TITLE, Align.START, Ink.TEXT),
            new Label(title.plus(room, 0), corner, Face.CAPTION, Align.END, Ink.MUTED),
            subnet.isEmpty()
                ? new Label(title.plus(0, 17), kind, Face.CAPTION, Align.START, Ink.MUTED)
                : new Label(
                    title.plus(0, 17), Face.CODE.fit(subnet, room), Face.CODE, Align.START, ink));
    String banner = Face.BANNER.fit(device.name(), WIDTH - 16);
    List<Shape> far =
        List.of(frame, new Label(box.centre(), banner, Face.BANNER, Align.MIDDLE, ink));
    return new Figure(Subject.networkSwitch(device.name()), box, near, far);
  }

  /** Where a new cable is drawn from. */
  static Rect socket(Rect box) {
    return new Rect(box.centre().x(), box.y(), 0, 0).grown(5.5);
  }

  /** Half of the two opposed arrows that stand for a switch. */
  private static Line arrow(Point middle, int direction) {
    Point tip = middle.plus(7 * direction, 0);
    return Line.through(
        1.5,
        Ink.ON_EMPHASIS,
        middle.plus(-7 * direction, 0),
        tip,
        tip.plus(-4 * direction, -4 * direction));
  }
}
