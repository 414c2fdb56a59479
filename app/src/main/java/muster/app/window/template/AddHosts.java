package muster.app.window.template;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.project.ProjectModel;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;

/** Adds hosts from a template, as one step. */
public final class AddHosts {
  private final ProjectModel project;
  private final Selection selection;
  private final ObjectProperty<TemplateForm> form = new SimpleObjectProperty<>();

  public AddHosts(ProjectModel project, Selection selection) {
    this.project = project;
    this.selection = selection;
  }

  /** Null while the dialog is closed. */
  public ObservableValue<TemplateForm> form() {
    return form;
  }

  public void begin() {
    Cluster drawn = project.project().cluster();
    List<String> selected = selection.hosts();
    Host original = selected.size() == 1 ? drawn.host(selected.getFirst()).orElse(null) : null;
    form.set(new TemplateForm(drawn, original));
  }

  public void confirm() {
    Cluster result = form.get().result.get();
    if (result == null) return;
    form.set(null);
    project.editCluster("Add Hosts", _ -> result);
    selection.clear();
  }

  public void cancel() {
    form.set(null);
  }
}
