package muster.app.window.cluster;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.WorkspaceView;
import muster.app.window.inspector.Inspector;
import muster.app.window.ui.Action;
import muster.app.window.ui.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The Cluster workspace: the palette and lists, the drawing, and the inspector. */
public final class ClusterView implements WorkspaceView, EditActions.Surface {
  private final ClusterViewModel model;
  private final EditingCanvas canvas;
  private final Outline outline;
  private final HBox root;

  /** {@code waysToBegin} are offered while nothing is drawn. */
  public ClusterView(ClusterViewModel model, Action addHosts, Node waysToBegin) {
    this.model = model;
    Node empty =
        Widgets.emptyState(
            Feather.SHARE_2,
            "No hosts are drawn",
            "Add a range of hosts in one step, drag them from the palette, or have Muster draw"
                + " what is there. Jobs run without a drawing too.",
            waysToBegin);
    canvas = new EditingCanvas(model, empty);
    outline = new Outline(model, canvas.view());
    Node palette = PaletteView.of(model.editor(), canvas.pointer(), addHosts, canvas.view().node());
    root =
        Widgets.columns(
            Widgets.styled(new VBox(palette, Widgets.growing(outline.node())), "sidebar"),
            canvas.node(),
            new Inspector(model.project(), model.selection()).node(),
            0.72);
    root.getStyleClass().add("cluster-editor");
    model.actions().showOn(this);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public DrawingView drawing() {
    return canvas.view();
  }

  @Override
  public void startRenaming() {
    canvas.startRenaming();
  }

  @Override
  public void chooseSwitch() {
    canvas.offer(model.actions().cableItems());
  }

  @Override
  public void startSearch() {
    outline.startSearch();
  }

  @Override
  public void fit() {
    canvas.view().fit();
  }
}
