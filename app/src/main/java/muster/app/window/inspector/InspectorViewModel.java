package muster.app.window.inspector;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.inspector.Sheet.Command;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Findings;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.edit.Parts;
import muster.engine.layout.Subject;
import muster.engine.project.Project;
import muster.engine.project.Soundness;

/** The selection as a sheet. An edit reaches the project only if the result could be saved. */
public final class InspectorViewModel {
  private static final int MOST_HOSTS_CHECKED_WHILE_TYPING = 256;

  private final ProjectModel project;
  private final Selection selection;
  private final ObjectProperty<Sheet> sheet;

  public InspectorViewModel(ProjectModel project, Selection selection) {
    this.project = project;
    this.selection = selection;
    sheet = new SimpleObjectProperty<>(describe());
    project
        .state()
        .addListener((_, before, now) -> {
          // Typing in a job must not cost a pass over every host.
          boolean same =
              before.drawing().equals(now.drawing())
                  && before.project().cluster().equals(now.project().cluster())
                  && before.project().folder().equals(now.project().folder());
          if (!same) sheet.set(describe());
        });
    selection.subjects().addListener((_, _, _) -> sheet.set(describe()));
  }

  public ObservableValue<Sheet> sheet() {
    return sheet;
  }

  ObservableValue<Set<Subject>> selected() {
    return selection.subjects();
  }

  /** The section of the port that was selected last, which for a card's port is the card's. */
  public Optional<Sheet.Section> sectionOfSelectedPort() {
    List<End> ports = selection.ports();
    if (ports.isEmpty()) return Optional.empty();
    String part = Parts.nameAt(project.project().cluster(), ports.getLast());
    return sheet.get().sections().stream().filter(each -> each.describes(part)).findFirst();
  }

  /** Why the text would be refused, where that is quick to tell. */
  Optional<String> check(Field field, String text) {
    if (project.project().cluster().hosts().size() > MOST_HOSTS_CHECKED_WHILE_TYPING) {
      return Optional.empty();
    }
    return refusalOf(() -> sound(before -> field.write().apply(before, text.strip())));
  }

  /** Makes the edit, or says why not. */
  public Optional<String> enter(Field field, String text) {
    return edit("Change " + field.label(), before -> field.write().apply(before, text.strip()));
  }

  public Optional<String> run(Command command) {
    return edit(command.name(), command.change());
  }

  private Optional<String> edit(String name, UnaryOperator<Project> change) {
    return refusalOf(() -> {
      Project after = sound(change);
      List<Subject> kept = followed(project.project().cluster(), after.cluster());
      project.edit(name, _ -> after);
      selection.selectAll(kept);
    });
  }

  private Project sound(UnaryOperator<Project> change) {
    Project after = change.apply(project.project());
    Soundness.require(project.project().cluster(), after);
    return after;
  }

  private static Optional<String> refusalOf(Runnable attempt) {
    try {
      attempt.run();
      return Optional.empty();
    } catch (IllegalArgumentException | FindingException refusal) {
      return Optional.of(Findings.beside(refusal));
    }
  }

  /** The selection under its new names. These edits leave each thing at its place in the lists. */
  private List<Subject> followed(Cluster before, Cluster after) {
    Set<Subject> selected = new HashSet<>(selection.subjects().getValue());
    List<Subject> old = subjects(before);
    List<Subject> now = subjects(after);
    Subject.ports(selected).forEach(port -> selected.add(Subject.host(port.device())));
    int devices = before.hosts().size() + before.switches().size();
    List<Subject> kept = new ArrayList<>();
    for (int at = 0; at < (old.size() == now.size() ? old.size() : devices); at++) {
      if (selected.remove(old.get(at))) kept.add(now.get(at));
    }
    return kept;
  }

  private static List<Subject> subjects(Cluster cluster) {
    List<Subject> all = new ArrayList<>();
    cluster.hosts().forEach(host -> all.add(Subject.host(host.name())));
    cluster.switches().forEach(each -> all.add(Subject.networkSwitch(each.name())));
    cluster.cables().forEach(cable -> all.add(Subject.of(cable)));
    return all;
  }

  private Sheet describe() {
    ProjectModel.State state = project.state().getValue();
    return new Sheets(state.project(), state.drawing().legend().networks())
        .of(selection.subjects().getValue());
  }
}
