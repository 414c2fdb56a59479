package muster.app.window.ui;

import javafx.scene.Node;
import muster.engine.layout.Ink;
import muster.engine.text.Words;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** How things stand. Each tone has a shape as well as a colour, so colour is never alone. */
public enum Tone {
  WAITING(Feather.CLOCK, Ink.MUTED),
  BUSY(Feather.PLAY_CIRCLE, Ink.ACCENT),
  BLOCKED(Feather.PAUSE_CIRCLE, Ink.WARNING),
  GOOD(Feather.CHECK_CIRCLE, Ink.SUCCESS),
  NOTE(Feather.INFO, Ink.ACCENT),
  WARNING(Feather.ALERT_TRIANGLE, Ink.WARNING),
  BAD(Feather.X_OCTAGON, Ink.DANGER),
  STOPPED(Feather.STOP_CIRCLE, Ink.MUTED);

  private final Feather symbol;
  private final Ink ink;

  Tone(Feather symbol, Ink ink) {
    this.symbol = symbol;
    this.ink = ink;
  }

  public Ikon symbol() {
    return symbol;
  }

  public Ink ink() {
    return ink;
  }

  public FontIcon icon() {
    return Widgets.styled(new FontIcon(symbol), "toned", styleClass());
  }

  /** Makes this the node's only tone. */
  public void applyTo(Node node) {
    if (node.getStyleClass().contains(styleClass())) return;
    node.getStyleClass().removeIf(name -> name.startsWith("tone-"));
    node.getStyleClass().add(styleClass());
  }

  private String styleClass() {
    return "tone-" + Words.of(this);
  }
}
