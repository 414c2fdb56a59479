package muster.app.window.job;

import static muster.app.window.ui.Widgets.header;
import static muster.app.window.ui.Widgets.iconButton;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;
import muster.engine.catalog.Target;
import org.kordamp.ikonli.feather.Feather;

/** The mpirun line, under the runtime that it is written for. */
final class LineView {
  private final VBox root;

  LineView(LineViewModel model, FormField<String> target) {
    TextArea line = named(styled(new TextArea(), "code"), "mpirun-line", "mpirun line");
    line.setWrapText(true);
    line.setPrefRowCount(3);
    line.setPromptText("Paste a line from a mail or a script");
    line.textProperty().bindBidirectional(model.text());
    line.focusedProperty()
        .addListener((_, _, focused) -> {
          if (!focused) model.finishEditing();
        });
    model.unreadable().subscribe(bad -> line.pseudoClassStateChanged(Styles.STATE_DANGER, bad));

    Button revert =
        iconButton(Feather.ROTATE_CCW, "revert-line", "Show the job's own line", model::revert);
    Label complaint =
        Inputs.complaint(model.findings().map(all -> all.isEmpty() ? null : all.getFirst()));
    complaint.setId("line-complaint");
    root =
        new VBox(
            header(
                "mpirun line",
                shownWhen(revert, model.findings().map(all -> !all.isEmpty())),
                targets(target),
                Widgets.copyButton("copy-mpirun", "Copy the mpirun line", line::getText)),
            styled(new VBox(line, complaint), "line-body"));
    styled(root, "command-panel").setMinHeight(VBox.USE_PREF_SIZE);
  }

  Node node() {
    return root;
  }

  private static Node targets(FormField<String> target) {
    MenuButton menu =
        Inputs.menu(
            "target",
            target.label(),
            () ->
                Target.OFFERED.stream()
                    .map(each ->
                        Inputs.item(each.label(), () -> target.value().setValue(each.word())))
                    .toList());
    menu.textProperty().bind(target.value().map(word -> "Target: " + Target.of(word).label()));
    return menu;
  }
}
