package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.header;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.row;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.spacer;
import static muster.app.window.ui.Widgets.styled;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.Selection;
import muster.app.window.probe.ProbeView;
import muster.app.window.probe.ProbeViewModel;
import muster.app.window.ui.MatrixView;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import muster.engine.plan.PlacedHost;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** The drawing with the job's cables lit, over its paths, its ranks and its probe. */
final class PreviewView {
  private static final double DRAWING_SHARE = 0.61;

  private final PreviewViewModel model;
  private final DrawingView drawing;
  private final Node root;

  PreviewView(PreviewViewModel model, ProbeViewModel probe, Selection selection) {
    this.model = model;
    drawing = new DrawingView("job-drawing", model.drawing(), model.emphasis(), selection);
    Label placement = label(model.placement(), "muted");
    placement.setId("placement");
    VBox pages =
        Pages.of(
            model.page,
            page ->
                switch (page) {
                  case PATHS ->
                      unlessUnplaced(new MatrixView("paths", model.paths(), model::pick).node());
                  case RANKS -> unlessUnplaced(ranks());
                  case PROBE -> new ProbeView(probe).node();
                });
    var top = styled(new VBox(header("Preview", placement), growing(drawing.node())), "aside");
    var split = new SplitPane(top, styled(pages, "preview-pages"));
    split.setOrientation(Orientation.VERTICAL);
    split.setDividerPositions(DRAWING_SHARE);
    SplitPane.setResizableWithParent(pages, false);
    root = split;
  }

  Node node() {
    return root;
  }

  DrawingView drawing() {
    return drawing;
  }

  private Node unlessUnplaced(Node page) {
    Label none = label("No rank can be placed yet. Problems says why.", "muted");
    return new StackPane(page, shownWhen(none, model.hosts().map(List::isEmpty)));
  }

  private Node ranks() {
    ListView<PlacedHost> list = named(new ListView<>(), "placed-hosts", "Ranks of each host");
    Widgets.showItems(list, PreviewView::show);
    Widgets.onPick(list, host -> model.pick(List.of(host.name())));
    model.hosts().subscribe(hosts -> list.getItems().setAll(hosts));
    return styled(list, "compact");
  }

  private static void show(ListCell<PlacedHost> cell, PlacedHost host) {
    int count = host.ranks().size();
    String ranks = (count == 1 ? "rank " : "ranks ") + Ranges.fold(host.ranks());
    Label load = rigid(label(count + " of " + Words.count(host.slots(), "slot"), "muted"));
    if (count > host.slots()) load.setGraphic(Tone.WARNING.icon());
    Label name = label(host.name(), "strong", "placed-host");
    Widgets.fill(cell, row(name, label(ranks, "code"), spacer(), load), host.name() + ", " + ranks);
  }
}
