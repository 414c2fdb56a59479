package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Widgets;
import org.kordamp.ikonli.feather.Feather;

/**
 * Says that a job has ended: in a corner of the window, and on the desktop too if it lacks the
 * focus.
 */
public final class Notifications {
  private final RunsViewModel runs;
  private final Runnable reveal;
  private final Tasks tasks;
  private final StackPane layer = new StackPane();

  /**
   * @param inSight whether the Runs workspace is the one that shows
   * @param reveal brings it up
   */
  public Notifications(
      RunsViewModel runs, ObservableValue<Boolean> inSight, Runnable reveal, Tasks tasks) {
    this.runs = runs;
    this.reveal = reveal;
    this.tasks = tasks;
    styled(layer, "notices").setPickOnBounds(false);
    layer.setAlignment(Pos.BOTTOM_RIGHT);
    runs.lastEnded()
        .addListener((_, _, run) ->
            EndNotice.of(run, inSight.getValue() ? runs.shown().getValue() : null)
                .ifPresent(this::show));
    runs.shown().addListener((_, _, _) -> dismiss());
  }

  /** To be laid over the window's content. */
  public Node node() {
    return layer;
  }

  private void show(EndNotice notice) {
    Button view = Widgets.rigid(styled(new Button("Show"), Styles.FLAT, "link"));
    view.setId("show-ended");
    view.setOnAction(_ -> {
      dismiss();
      runs.show(notice.run());
      reveal.run();
    });
    Label text = label(notice.text(), "item-detail");
    text.setWrapText(true);
    var words = Widgets.growing(new VBox(label(notice.title(), "strong"), text));
    Node close = Widgets.iconButton(Feather.X, "dismiss-notice", "Dismiss", this::dismiss);
    HBox card = styled(Widgets.row(notice.tone().icon(), words, view, close), "end-notice");
    card.setMaxHeight(Region.USE_PREF_SIZE);
    layer.getChildren().setAll(Widgets.named(card, "end-notice", notice.title()));
    if (!layer.getScene().getWindow().isFocused()) tellTheDesktop(notice);
  }

  private void dismiss() {
    layer.getChildren().clear();
  }

  /** JavaFX has no call for it, and AWT's tray is missing from most Linux desktops. */
  private void tellTheDesktop(EndNotice notice) {
    // The body of a Linux notification is markup, and notify-send reads backslashes in it.
    String body = notice.text().replace("&", "&amp;").replace("<", "&lt;").replace("\\", "\\\\");
    List<String> command =
        System.getProperty("os.name").startsWith("Mac")
            ? List.of(
                "osascript",
                "-e",
                "on run argv",
                "-e",
                "display notification (item 2 of argv) with title (item 1 of argv)",
                "-e",
                "end run",
                notice.title(),
                notice.text())
            : List.of("notify-send", "--app-name=Muster", "--", notice.title(), body);
    tasks.run(
        () ->
            new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start(),
        _ -> {},
        _ -> {
          // With no such program, the notice in the window waits for the user.
        });
  }
}
