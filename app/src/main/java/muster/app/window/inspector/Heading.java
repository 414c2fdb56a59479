package muster.app.window.inspector;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import muster.app.window.inspector.Sheet.Command;
import muster.app.window.inspector.Sheet.Section;
import muster.app.window.ui.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A section's title, which folds it, and the button that removes what it describes. */
final class Heading {
  private final FontIcon arrow = new FontIcon(Feather.CHEVRON_DOWN);
  private final Button fold = styled(new Button("", arrow), Styles.FLAT, "fold");
  private final Label summary = label("", "item-detail");
  private final Button remove;
  private final HBox root;

  Heading(String id) {
    fold.setId(id + "-heading");
    fold.setMnemonicParsing(false);
    remove = Widgets.iconButton(Feather.TRASH_2, id + "-remove", "Remove", () -> {});
    root = styled(new HBox(fold, summary, Widgets.spacer(), remove), "sheet-heading");
  }

  Node node() {
    return root;
  }

  void show(Section section, boolean open, Runnable toggle, Consumer<Command> run) {
    fold.setText(section.title());
    fold.setOnAction(_ -> toggle.run());
    arrow.setIconCode(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
    summary.setText(section.summary());
    Command removal = section.removal();
    remove.setVisible(removal != null);
    if (removal == null) return;
    remove.setAccessibleText(removal.name());
    remove.getTooltip().setText(removal.name());
    remove.setOnAction(_ -> run.accept(removal));
  }
}
