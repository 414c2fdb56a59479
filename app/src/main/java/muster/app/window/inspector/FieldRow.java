package muster.app.window.inspector;

import java.util.Objects;
import java.util.Set;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.ui.Entry;

/** One field on the screen. It is checked as it is typed, and entered when the user moves on. */
final class FieldRow {
  private static final Set<KeyCode> COMMANDS_THAT_NEED_IT =
      Set.of(KeyCode.S, KeyCode.Q, KeyCode.N, KeyCode.O);

  private final InspectorViewModel model;
  private final Entry entry;
  private final EventHandler<MouseEvent> pressElsewhere = this::enterUnlessInside;
  private Field field;
  private boolean entering;

  FieldRow(InspectorViewModel model, Field field) {
    this.model = model;
    this.field = field;
    entry = new Entry(field.id(), field.label(), field.kind());
    show(field, true);
    entry.text().addListener((_, _, _) -> check());
    entry.setOnPicked(this::enter);
    Node control = entry.control();
    control.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    control
        .focusedProperty()
        .addListener((_, _, focused) -> {
          if (!focused) enter();
        });
    // A click may change the selection, or open a menu, before it takes the focus.
    control
        .sceneProperty()
        .addListener((_, from, to) -> {
          if (from != null) from.removeEventFilter(MouseEvent.MOUSE_PRESSED, pressElsewhere);
          if (to != null) to.addEventFilter(MouseEvent.MOUSE_PRESSED, pressElsewhere);
        });
  }

  Node node() {
    return entry.node();
  }

  /** Text that was refused stays, with its reason, while it is about the same value. */
  void show(Field next, boolean afresh) {
    boolean keepsText =
        !afresh && !entering && isTypedOver() && Objects.equals(next.value(), field.value());
    field = next;
    entry.setTitle(next.label());
    entry.setHint(next.value() == null ? "Mixed" : next.hint());
    entry.setChoices(next.choices());
    if (!keepsText) revert();
  }

  private void onKey(KeyEvent key) {
    if (key.getCode() == KeyCode.ESCAPE && isTypedOver()) {
      revert();
      key.consume();
    } else if (key.getCode() == KeyCode.ENTER
        || key.getCode().isFunctionKey()
        || (key.isShortcutDown() && COMMANDS_THAT_NEED_IT.contains(key.getCode()))) {
      enter();
    }
  }

  private void enterUnlessInside(MouseEvent press) {
    Node control = entry.control();
    if (control.isFocused()
        && !control.contains(control.sceneToLocal(press.getSceneX(), press.getSceneY()))) {
      enter();
    }
  }

  private void check() {
    String refusal = isTypedOver() ? model.check(field, entry.text().get()).orElse("") : "";
    entry.explain(refusal.isEmpty() ? field.note() : refusal, !refusal.isEmpty());
  }

  private void enter() {
    if (entering || !isTypedOver() || entry.node().getParent() == null) return;
    entering = true;
    try {
      model
          .enter(field, entry.text().get())
          .ifPresentOrElse(why -> entry.explain(why, true), this::revert);
    } finally {
      entering = false;
    }
  }

  private void revert() {
    entry.text().set(shownValue());
    entry.forgetTyping();
    entry.explain(field.note(), false);
  }

  private boolean isTypedOver() {
    return !entry.text().get().equals(shownValue());
  }

  private String shownValue() {
    return Objects.requireNonNullElse(field.value(), "");
  }
}
