package muster.app.window.dialog;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.styled;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;

/** A dialog with a form of its own. Enter confirms it and Escape cancels it. */
public final class Panel {
  private final Button confirm = rigid(new Button());
  private final Button cancel = rigid(new Button("Cancel"));
  private final HBox footer = styled(new HBox(), "dialog-buttons");
  private final VBox root;
  private Node firstFocus = confirm;

  public Panel(String id, String title, Node body, Runnable onConfirm, Runnable onCancel) {
    confirm.setId(id + "-confirm");
    confirm.setDefaultButton(true);
    confirm.setOnAction(_ -> onConfirm.run());
    cancel.setId(id + "-cancel");
    cancel.setCancelButton(true);
    cancel.setOnAction(_ -> onCancel.run());
    footer.getChildren().addAll(Widgets.spacer(), cancel, confirm);
    root = new VBox(label(title, "headline"), Widgets.growing(body), footer);
    named(styled(root, "dialog-card", "panel"), id, title);
    root.setAccessibleRole(AccessibleRole.DIALOG);
    root.setMaxHeight(Region.USE_PREF_SIZE);
    root.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
  }

  public Button confirmButton() {
    return confirm;
  }

  public Button cancelButton() {
    return cancel;
  }

  /** Puts a node at the left of the buttons. */
  public void setAside(Node node) {
    footer.getChildren().addFirst(node);
  }

  public void setFirstFocus(Node control) {
    firstFocus = control;
  }

  Node node() {
    return root;
  }

  void focus() {
    // A scroll pane takes in its content only once it has a skin.
    root.applyCss();
    Widgets.focus(firstFocus.isDisabled() ? cancel : firstFocus);
  }

  /** Lists and combo boxes would keep these keys from the buttons. */
  private void onKey(KeyEvent key) {
    Node focused = root.getScene().getFocusOwner();
    if (focused instanceof ComboBoxBase<?> box && box.isShowing()) return;
    if (key.getCode() == KeyCode.ESCAPE) {
      key.consume();
      cancel.fire();
    } else if (key.getCode() == KeyCode.ENTER && !(focused instanceof Button)) {
      key.consume();
      confirm.fire();
    }
  }
}
