package muster.app.window.cluster;

import java.util.List;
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
  private final ProjectModel project;

  public ClusterViewModel(ProjectModel project, Selection selection) {
    this.drawing = project.drawing();
    this.project = project;
    this.selection = selection;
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

  ObservableValue<List<Legend.Entry>> networks() {
    return drawing.map(now -> now.legend().entries());
  }

  ObservableValue<List<Host>> hosts() {
    return drawing.map(now -> now.cluster().hosts());
  }

  ProjectModel project() {
    return project;
  }
}
