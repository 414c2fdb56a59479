package muster.app.window.cluster;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.project.ProjectModel;
import muster.engine.cluster.Host;
import muster.engine.layout.Drawing;
import muster.engine.layout.Legend;

/** The drawing, its legend and its selection. */
public final class ClusterViewModel {
  private final ObservableValue<Drawing> drawing;
  private final Selection selection;
  private final ObservableValue<Details> details;

  public ClusterViewModel(ProjectModel project, Selection selection) {
    this.drawing = project.drawing();
    this.selection = selection;
    details =
        Bindings.createObjectBinding(
            () -> new Inspection(drawing.getValue()).of(selection.subjects().getValue()),
            drawing,
            selection.subjects());
    drawing.addListener((_, _, _) -> selection.clear());
  }

  ObservableValue<Drawing> drawing() {
    return drawing;
  }

  Selection selection() {
    return selection;
  }

  ObservableValue<Boolean> isEmpty() {
    return drawing.map(now -> now.figures().isEmpty());
  }

  ObservableValue<Boolean> needsHint() {
    return isEmpty()
        .flatMap(empty -> selection.subjects().map(picked -> !empty && picked.isEmpty()));
  }

  ObservableValue<List<Legend.Entry>> networks() {
    return drawing.map(now -> now.legend().entries());
  }

  ObservableValue<List<Host>> hosts() {
    return drawing.map(now -> now.cluster().hosts());
  }

  ObservableValue<Details> details() {
    return details;
  }
}
