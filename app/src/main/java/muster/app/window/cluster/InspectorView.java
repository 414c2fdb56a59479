package muster.app.window.cluster;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;

/** The panel that describes the selection. */
final class InspectorView {
  private final VBox content = styled(new VBox(), "details");
  private final VBox root;

  InspectorView(ObservableValue<Details> details, ObservableValue<Boolean> needsHint) {
    var hint =
        label(
            "Click a host, a switch or a cable to inspect it. Drag to pan, scroll to zoom.",
            "hint");
    root =
        new VBox(
            Widgets.header("Inspector"),
            Widgets.growing(Widgets.scrolling(content)),
            Widgets.shownWhen(wrapping(hint), needsHint));
    Widgets.named(styled(root, "inspector"), "inspector", "Inspector");
    details.subscribe(this::show);
  }

  Node node() {
    return root;
  }

  private void show(Details details) {
    content
        .getChildren()
        .setAll(
            new VBox(wrapping(label(details.title(), "headline")), label(details.kind(), "muted")));
    for (Details.Section section : details.sections()) {
      VBox box = styled(new VBox(label(section.title(), "strong")), "facts");
      for (Details.Fact fact : section.facts()) {
        box.getChildren()
            .add(new HBox(label(fact.name(), "fact-name"), wrapping(label(fact.value()))));
      }
      content.getChildren().add(box);
    }
  }
}
