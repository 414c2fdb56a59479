package muster.app.window.runs.output;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.styled;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The controls of one line on the screen, used again for whichever line scrolls there. */
final class OutputRow {
  private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
  private static final PseudoClass STDERR = PseudoClass.getPseudoClass("stderr");
  private static final PseudoClass BOLD = PseudoClass.getPseudoClass("bold");
  private static final PseudoClass FOUND = PseudoClass.getPseudoClass("found");
  private static final List<PseudoClass> COLOURS =
      List.of("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white").stream()
          .map(PseudoClass::getPseudoClass)
          .toList();

  private final Label source = rigid(label("", "output-source"));
  private final HBox box = styled(new HBox(source), "output-row", "code");

  OutputRow() {
    box.setManaged(false);
  }

  HBox node() {
    return box;
  }

  void show(String gutter, List<Piece> pieces, boolean stderr, boolean selected) {
    source.setText(gutter);
    var labels = box.getChildren();
    while (labels.size() <= pieces.size()) labels.add(rigid(label("", "output-text")));
    labels.remove(pieces.size() + 1, labels.size());
    for (int i = 0; i < pieces.size(); i++) dress((Label) labels.get(i + 1), pieces.get(i));
    box.pseudoClassStateChanged(STDERR, stderr);
    box.pseudoClassStateChanged(SELECTED, selected);
  }

  private static void dress(Label label, Piece piece) {
    label.setText(piece.text());
    label.pseudoClassStateChanged(BOLD, piece.bold());
    label.pseudoClassStateChanged(FOUND, piece.found());
    for (int colour = 0; colour < COLOURS.size(); colour++) {
      label.pseudoClassStateChanged(COLOURS.get(colour), colour == piece.colour());
    }
  }
}
