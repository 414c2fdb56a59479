package muster.app.window.ui;

import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.styled;

import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import muster.engine.text.Words;

/** Controls that choose one of a few values. */
public final class Choices {
  private Choices() {}

  /** Joined buttons, one for each constant of the chosen value's enum. */
  public static <E extends Enum<E>> Node segments(String id, Property<E> chosen) {
    var group = new ToggleGroup();
    HBox box = styled(new HBox(), "workspace-tabs", "segments");
    for (E each : chosen.getValue().getDeclaringClass().getEnumConstants()) {
      var button = new RadioButton(Phrases.sentence(Words.of(each)));
      button.getStyleClass().setAll("workspace-tab");
      button.setId(id + "-" + Words.of(each));
      Widgets.choose(button, group, each, chosen);
      box.getChildren().add(button);
    }
    box.setMaxSize(HBox.USE_PREF_SIZE, HBox.USE_PREF_SIZE);
    return rigid(box);
  }
}
