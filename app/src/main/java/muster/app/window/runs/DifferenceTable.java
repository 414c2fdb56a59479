package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import muster.engine.fold.FoldedError;
import muster.engine.fold.FoldedError.Difference;

/** The values in which the ranks' copies of one error differ: a row for each rank. */
final class DifferenceTable {
  private static final int MAX_ROWS = 32;
  private static final int MAX_COLUMNS = 5;

  private DifferenceTable() {}

  static Node of(FoldedError error, List<Difference> all, RunsViewModel runs) {
    List<Difference> differences = all.stream().limit(MAX_COLUMNS).toList();
    GridPane table = styled(new GridPane(), "differences");
    table.setId("differences");
    for (int column = 0; column < differences.size(); column++) {
      table.add(label(differences.get(column).label(), "muted", "code"), column + 1, 0);
    }
    int row = 1;
    for (int rank : error.variants().keySet().stream().limit(MAX_ROWS).toList()) {
      Button who = rigid(styled(new Button("Rank " + rank), Styles.FLAT, "link"));
      who.setTooltip(new Tooltip("Show this rank's own text and output"));
      who.setOnAction(_ -> runs.pickRank(rank));
      table.add(who, 0, row);
      for (int column = 0; column < differences.size(); column++) {
        String value = differences.get(column).valueOfRank().getOrDefault(rank, "");
        table.add(label(value, "code"), column + 1, row);
      }
      row++;
    }
    if (error.variants().size() > MAX_ROWS || all.size() > MAX_COLUMNS) {
      String more = "There is more: pick any rank in the grid to read its own text below.";
      table.add(label(more, "muted"), 0, row, GridPane.REMAINING, 1);
    }
    return table;
  }
}
