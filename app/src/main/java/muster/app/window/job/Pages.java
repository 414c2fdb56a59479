package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.spacer;
import static muster.app.window.ui.Widgets.styled;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Widgets;
import muster.engine.text.Words;

/** A strip of tabs over one page at a time. Each page is built when it is first shown. */
final class Pages {
  private Pages() {}

  /** Has a tab for each constant of the chosen value's enum, and the tools at the right. */
  static <P extends Enum<P>> VBox of(Property<P> chosen, Function<P, Node> build, Node... tools) {
    HBox strip = styled(new HBox(), "panel-header", "page-tabs");
    var group = new ToggleGroup();
    for (P page : chosen.getValue().getDeclaringClass().getEnumConstants()) {
      var tab = new RadioButton(Phrases.sentence(Words.of(page)));
      tab.getStyleClass().setAll("page-tab");
      tab.setId("page-" + Words.of(page));
      Widgets.choose(tab, group, page, chosen);
      strip.getChildren().add(rigid(tab));
    }
    strip.getChildren().add(spacer());
    strip.getChildren().addAll(tools);

    var body = new StackPane();
    body.setMinSize(0, 0);
    body.setPrefSize(0, 0);
    Map<P, Node> built = new HashMap<>();
    chosen.subscribe(page -> body.getChildren().setAll(built.computeIfAbsent(page, build)));
    return new VBox(strip, growing(body));
  }
}
