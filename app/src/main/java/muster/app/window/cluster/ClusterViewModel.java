package muster.app.window.cluster;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.MenuGroups;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.cluster.Cluster;
import muster.engine.layout.Drawing;
import muster.engine.layout.Group;
import muster.engine.layout.Groups;
import org.jspecify.annotations.Nullable;

/** The drawing as the editor shows it: its layers, its selection and its findings. */
public final class ClusterViewModel {
  private final ProjectModel project;
  private final Selection selection;
  private final ObjectProperty<Set<String>> hiddenLayers = new SimpleObjectProperty<>(Set.of());
  private final ObjectProperty<Drawing> drawing = new SimpleObjectProperty<>(Drawing.EMPTY);
  private final ObjectProperty<Marks> marks = new SimpleObjectProperty<>(Marks.NONE);
  private final ObjectProperty<Optional<Notice>> notice =
      new SimpleObjectProperty<>(Optional.empty());
  private final Editor editor;
  private final EditActions actions;
  private final Refresher<List<Finding>> checking;
  private final ObjectProperty<List<Finding>> ofDrawing = new SimpleObjectProperty<>(List.of());
  private final ObservableValue<Boolean> inSight;
  private List<Finding> ofJob = List.of();

  /** The commands work only while the Cluster workspace is {@code inSight}. */
  public ClusterViewModel(
      ProjectModel project, Selection selection, ObservableValue<Boolean> inSight, Tasks tasks) {
    checking = new Refresher<>(tasks, this::nextCheck, ofDrawing::set);
    this.inSight = inSight;
    this.project = project;
    this.selection = selection;
    editor = new Editor(project, selection, this::tell);
    actions = new EditActions(this, editor, inSight);
    project.drawing().subscribe(this::redraw);
    ofDrawing.subscribe(_ -> mark(ofJob));
    hiddenLayers.subscribe(
        () -> drawing.set(project.drawing().getValue().hiding(hiddenLayers.get())));
  }

  public void addCommandsTo(MenuGroups menus) {
    actions.addTo(menus);
  }

  /** Puts badges on the hosts that a job's findings concern, beside those of the drawing's own. */
  public void mark(List<Finding> findings) {
    ofJob = findings;
    marks.set(Marks.of(Stream.concat(ofJob.stream(), ofDrawing.get().stream()).toList()));
  }

  /** The drawing's own findings, whatever the job, for as long as their badges are in sight. */
  public ObservableValue<List<Finding>> findingsInSight() {
    return inSight.flatMap(seen -> ofDrawing.map(all -> seen ? all : List.of()));
  }

  /** Forgets what belonged to the last project. */
  public void startAfresh() {
    selection.clear();
    hiddenLayers.set(Set.of());
    actions.fit();
  }

  ProjectModel project() {
    return project;
  }

  ObservableValue<Drawing> drawing() {
    return drawing;
  }

  Selection selection() {
    return selection;
  }

  Editor editor() {
    return editor;
  }

  EditActions actions() {
    return actions;
  }

  ObservableValue<Marks> marks() {
    return marks;
  }

  ObservableValue<Boolean> isEmpty() {
    return project.drawing().map(now -> now.figures().isEmpty());
  }

  ObservableValue<Optional<Notice>> notice() {
    return notice;
  }

  void tell(@Nullable Notice news) {
    notice.set(Optional.ofNullable(news));
  }

  /** The names of the networks that are switched off. */
  ObservableValue<Set<String>> hiddenLayers() {
    return hiddenLayers;
  }

  void toggleLayer(String network) {
    Set<String> hidden = new HashSet<>(hiddenLayers.get());
    if (!hidden.remove(network)) hidden.add(network);
    hiddenLayers.set(hidden);
  }

  /** The selected hosts' groups, or with no host selected, all. */
  void collapse(boolean closed) {
    Groups all = drawing.get().groups();
    Set<String> hosts = new HashSet<>(editor.selectedHosts());
    List<Group> groups =
        all.all().stream()
            .filter(group -> hosts.isEmpty() || group.hosts().stream().anyMatch(hosts::contains))
            .toList();
    if (groups.isEmpty()) {
      tell(
          new Notice(Tone.NOTE, "A group is three or more hosts of like names, parts and cables."));
    }
    editor.collapse(groups, closed);
  }

  private Callable<List<Finding>> nextCheck() {
    Cluster cluster = project.project().cluster();
    return () -> Checker.checkCluster(cluster);
  }

  private void redraw(Drawing now) {
    if (!now.cluster().equals(drawing.get().cluster())) checking.request();
    tell(null);
    drawing.set(now.hiding(hiddenLayers.get()));
    selection.selectAll(editor.selected().stream().filter(now::has).toList());
  }
}
