package muster.app.window.ui;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something the user can do, declared once for its menu item, its button and its shortcut. */
public final class Action {
  private final String id;
  private final String text;
  private final Ikon icon;
  private final Runnable work;
  private final BooleanProperty disabled = new SimpleBooleanProperty();
  private @Nullable KeyCombination shortcut;

  public Action(String id, String text, Ikon icon, Runnable work) {
    this.id = id;
    this.text = text;
    this.icon = icon;
    this.work = work;
  }

  public Action shortcut(String keys) {
    shortcut = KeyCombination.valueOf(keys);
    return this;
  }

  public Action disabledWhen(ObservableValue<Boolean> condition) {
    disabled.bind(condition);
    return this;
  }

  public String text() {
    return text;
  }

  public boolean isEnabled() {
    return !disabled.get();
  }

  public void run() {
    if (!disabled.get()) work.run();
  }

  /** For the menu bar, where it makes the shortcut work. */
  public MenuItem menuItem() {
    MenuItem item = contextItem();
    item.setId("menu-" + id);
    item.setAccelerator(shortcut);

    return item;
  }

  public MenuItem contextItem() {
    var item = new MenuItem(text, new FontIcon(icon));

    item.disableProperty().bind(disabled);
    item.setOnAction(_ -> run());
    return item;
  }

  public Button button() {
    Button button = Widgets.named(new Button(text, new FontIcon(icon)), id, text);
    button.setOnAction(_ -> run());
    return explained(Widgets.rigid(button));
  }

  public Button iconButton() {
    return explained(Widgets.iconButton(icon, id, text, this::run));
  }

  private Button explained(Button button) {
    if (shortcut != null) {
      button.setTooltip(new Tooltip(text + " (" + shortcut.getDisplayText() + ")"));
    }
    button.disableProperty().bind(disabled);
    return button;
  }
}
