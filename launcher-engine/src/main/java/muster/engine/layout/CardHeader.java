package muster.engine.layout;

import static muster.engine.layout.HostCard.HEADER_HEIGHT;
import static muster.engine.layout.HostCard.PADDING;

import java.util.List;
import java.util.Optional;
import muster.engine.cluster.Host;
import muster.engine.layout.Shape.Align;
import muster.engine.layout.Shape.Box;
import muster.engine.layout.Shape.Face;
import muster.engine.layout.Shape.Label;
import muster.engine.layout.Shape.Line;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** The top of a host's card: its name, its slots, and the button that opens or closes its group. */
final class CardHeader {
  private static final double MAX_NAME_WIDTH = 320;
  private static final double CORNER_WIDTH = 110;
  private static final double ICON_WIDTH = 20;

  private final @Nullable Integer slots;
  private final boolean isStack;
  private final String title;

  /** Empty unless the host leads a group. */
  private final String count;

  CardHeader(Host host, @Nullable Group led) {
    slots = host.slots();
    isStack = led != null && led.collapsed();
    String name = led != null && isStack ? Ranges.foldHosts(led.hosts()) : host.name();
    title = Face.TITLE.fit(name, MAX_NAME_WIDTH);
    count = led == null ? "" : led.hosts().size() + (isStack ? " hosts" : " alike");
  }

  /** Whether the card stands for a collapsed group. */
  boolean isStack() {
    return isStack;
  }

  String title() {
    return title;
  }

  double width() {
    return Face.TITLE.widthOf(title) + CORNER_WIDTH + (count.isEmpty() ? 0 : toggleWidth());
  }

  Optional<Rect> toggle(Rect card) {
    double x = card.x() + PADDING + ICON_WIDTH + Face.TITLE.widthOf(title) + 10;
    var area = new Rect(x, card.y() + 4, toggleWidth(), HEADER_HEIGHT - 8);
    return count.isEmpty() ? Optional.empty() : Optional.of(area);
  }

  void draw(Rect card, List<Shape> shapes) {
    double middle = card.y() + HEADER_HEIGHT / 2;
    var ruleStart = new Point(card.x() + 1, card.y() + HEADER_HEIGHT);
    shapes.add(Line.through(1, Ink.CARD_HEADER, ruleStart, ruleStart.plus(card.width() - 2, 0)));
    for (int unit = 0; unit < 2; unit++) {
      var chassis = new Rect(card.x() + PADDING, middle - 6 + unit * 7, 13, 5);
      shapes.add(new Box(chassis, 1.5, Ink.NONE, Ink.MUTED));
    }
    var nameAt = new Point(card.x() + PADDING + ICON_WIDTH, middle);
    shapes.add(new Label(nameAt, title, Face.TITLE, Align.START, Ink.TEXT));
    toggle(card).ifPresent(area -> drawToggle(area, shapes));
    if (slots != null) {
      var at = new Point(card.right() - PADDING, middle);
      String text = Words.count(slots, "slot") + (isStack ? " each" : "");
      shapes.add(new Label(at, text, Face.CAPTION, Align.END, Ink.MUTED));
    }
  }

  private void drawToggle(Rect area, List<Shape> shapes) {
    double middle = area.centre().y();
    double up = isStack ? -1 : 1;
    var tip = new Point(area.right() - 11, middle - 1.5 * up);
    shapes.add(new Box(area, area.height() / 2, Ink.CARD_HEADER, Ink.NONE));
    shapes.add(
        new Label(new Point(area.x() + 8, middle), count, Face.CAPTION, Align.START, Ink.MUTED));
    shapes.add(Line.through(1.25, Ink.MUTED, tip.plus(-3, 3 * up), tip, tip.plus(3, 3 * up)));
  }

  private double toggleWidth() {
    return Face.CAPTION.widthOf(count) + 20;
  }
}
