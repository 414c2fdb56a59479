package muster.app.window.runs.watch;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Widgets;
import muster.engine.text.Words;
import muster.engine.traffic.Flow;
import muster.engine.traffic.TrafficMatrix;
import muster.engine.traffic.TrafficMatrix.Cell;
import org.kordamp.ikonli.feather.Feather;

/** For each pair, the transport, the interface and the bytes: as a heat map and as a table. */
public final class TrafficView {
  private static final double MAP_SHARE = 0.46;

  private final TrafficViewModel model;
  private final HBox legend = styled(new HBox(), "legend");
  private final Node root;

  public TrafficView(TrafficViewModel model) {
    this.model = model;
    var map = new HeatMap(model.matrix(), model::pick);
    Label caption = label(map.pointedAt().map(this::describe), "item-detail");
    VBox left = styled(new VBox(growing(map.node())), "heat");
    TableView<Cell> pairs = pairs();
    var body = new HBox(left, growing(pairs));
    left.prefWidthProperty().bind(body.widthProperty().multiply(MAP_SHARE));
    pairs.setPrefSize(0, 0);
    var byHost = Widgets.named(Widgets.rigid(new CheckBox("By host")), "by-host", "Sum by host");
    byHost.selectedProperty().bindBidirectional(model.byHost());
    legend.setId("ways");
    var filled =
        new VBox(
            styled(new HBox(growing(legend), byHost), "tool-strip", "airy"),
            growing(body),
            styled(caption, "caption"));
    Node empty =
        Widgets.emptyState(
            Feather.SHUFFLE,
            "No messages",
            "Once ranks talk to each other, this shows by which way and how much.");
    var silent = model.matrix().map(matrix -> matrix.cells().isEmpty());
    root = new StackPane(shownWhen(filled, silent.map(is -> !is)), shownWhen(empty, silent));
    model
        .matrix()
        .subscribe(matrix -> {
          Tables.refill(pairs, matrix.cells());
          pairs.refresh();
          legend.getChildren().setAll(matrix.totals().stream().map(TrafficView::key).toList());
        });
  }

  public Node node() {
    return root;
  }

  private TableView<Cell> pairs() {
    TableView<Cell> table = Tables.of("pairs", "Bytes sent by each pair", model::pick);
    Tables.column(table, "From", 66, Cell::from, this::nameOf);
    Tables.column(table, "To", 66, Cell::to, this::nameOf);
    Tables.column(table, "By", 130, cell -> cell.flow().way(), way -> way);
    Tables.amount(table, "Bytes", 84, cell -> cell.flow().bytes(), Words::bytes);
    return table;
  }

  private static Node key(Flow total) {
    Label key = label(total.way() + ": " + Words.bytes(total.bytes()));
    key.setGraphic(Palette.swatch(HeatMap.inkOf(total.transport())));
    return key;
  }

  private String nameOf(int party) {
    List<TrafficMatrix.Party> parties = model.matrix().getValue().parties();
    return party < parties.size() ? parties.get(party).name() : "";
  }

  private String describe(List<Cell> ways) {
    if (ways.isEmpty()) {
      return "Rows send and columns receive; deeper is more. Point at a cell for its figures.";
    }
    String pair =
        "From " + nameOf(ways.getFirst().from()) + " to " + nameOf(ways.getFirst().to()) + ": ";
    return ways.stream()
        .map(Cell::flow)
        .map(flow ->
            Words.bytes(flow.bytes())
                + " in "
                + Phrases.count(flow.messages(), "message")
                + " by "
                + flow.way())
        .collect(Collectors.joining("; ", pair, ""));
  }
}
