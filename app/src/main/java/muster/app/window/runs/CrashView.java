package muster.app.window.runs;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** A crashed JVM's hs_err file. */
final class CrashView {
  private static final double LINE_HEIGHT = 18;

  private final VBox root;

  CrashView(CrashViewModel model) {
    ListView<String> text = Widgets.named(new ListView<>(), "crash-log", "Crash log");
    text.setFixedCellSize(LINE_HEIGHT);
    model.lines().subscribe(lines -> text.getItems().setAll(lines));
    MenuButton chooser = Widgets.rigid(new MenuButton());
    chooser.setMnemonicParsing(false);
    chooser.textProperty().bind(model.chosen().map(CrashView::nameOf));
    model.files().subscribe(files -> chooser.getItems().setAll(items(files, model)));
    var tools =
        new HBox(
            chooser,
            Widgets.elastic(
                label("Read it before sharing it: it has arguments and variables.", "item-detail")),
            Widgets.copyButton(
                "copy-crash-log",
                "Copy the log",
                () -> String.join("\n", model.lines().getValue())),
            Widgets.iconButton(Feather.DOWNLOAD, "save-crash-log", "Save the log…", model::save));
    root = new VBox(styled(tools, "tool-strip", "airy"), growing(styled(text, "code", "log")));
  }

  Node node() {
    return root;
  }

  private static List<MenuItem> items(List<Path> files, CrashViewModel model) {
    return files.stream()
        .map(file -> {
          var item = new MenuItem(nameOf(file));
          item.setMnemonicParsing(false);
          item.setOnAction(_ -> model.chosen().set(file));
          return item;
        })
        .toList();
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
