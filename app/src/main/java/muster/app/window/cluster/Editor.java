package muster.app.window.cluster;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Tone;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.LinkKind;
import muster.engine.edit.Arranging;
import muster.engine.edit.Bonds;
import muster.engine.edit.Cabling;
import muster.engine.edit.Clipping;
import muster.engine.edit.Devices;
import muster.engine.edit.Parts;
import muster.engine.edit.Removal;
import muster.engine.edit.Renaming;
import muster.engine.layout.Drawing;
import muster.engine.layout.Group;
import muster.engine.layout.Point;
import muster.engine.layout.Subject;
import muster.engine.project.Project;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** The edits that the canvas, its keys and its menus make. Each is one step to undo. */
final class Editor {
  private final ProjectModel model;
  private final Selection selection;
  private final Consumer<Notice> tell;
  private final ObjectProperty<Optional<Clipping>> clipboard =
      new SimpleObjectProperty<>(Optional.empty());

  Editor(ProjectModel model, Selection selection, Consumer<Notice> tell) {
    this.model = model;
    this.selection = selection;
    this.tell = tell;
  }

  Project project() {
    return model.project();
  }

  ObservableValue<Boolean> hasNothingToPaste() {
    return clipboard.map(Optional::isEmpty);
  }

  /** A device where the layout finds room, or a part in each selected host. */
  void add(Tool tool) {
    if (!tool.isPart()) {
      addDevices("Add " + tool.title(), project -> tool.addTo(project, List.of()));
    } else if (selectedHosts().isEmpty()) {
      tell.accept(new Notice(Tone.NOTE, "Drop it on a host, or select hosts first."));
    } else {
      edit("Add " + tool.title(), project -> tool.addTo(project, selectedHosts()));
    }
  }

  void addAt(Tool device, Point corner) {
    addDevices(
        "Add " + device.title(),
        before -> {
          Project after = device.addTo(before, List.of());
          return Arranging.place(after, Map.of(added(before, after).getFirst().name(), corner));
        });
  }

  void connect(End from, End to) {
    edit("Cable", project -> Cabling.connect(project, from, to));
  }

  /** Says which of the hosts had no port to give, as they might be out of sight. */
  void cableTo(Collection<Subject> subjects, String switchName) {
    int before = project().cluster().cables().size();
    if (!edit("Cable to " + switchName, p -> Cabling.toSwitch(p, subjects, switchName))) return;
    List<Cable> cables = project().cluster().cables();
    Set<String> missed = new LinkedHashSet<>(Subject.names(subjects, Subject.Kind.HOST));
    for (Cable cable : cables) {
      if (cable.ends().contains(new End(switchName, null))) {
        cable.ends().forEach(end -> missed.remove(end.device()));
      }
    }
    if (missed.isEmpty()) return;
    String laid = Words.count(cables.size() - before, "cable");
    String text = "Laid " + laid + ". No free port of that kind is on " + Ranges.foldHosts(missed);
    tell.accept(new Notice(Tone.WARNING, text + "."));
  }

  void cableToNewSwitch(LinkKind kind) {
    edit(
        "Cable to a New Switch",
        before -> {
          Project after = Devices.addSwitch(before, kind);
          return Cabling.toSwitch(after, selected(), after.cluster().switches().getLast().name());
        });
  }

  /** Cables the selection if it says where to: to its one switch, or to each other. */
  boolean cableWithinSelection() {
    List<String> switches = selection.switches();
    List<End> ports = selection.ports();
    int size = selected().size();
    if ((switches.size() == 1 && size > 1) || (switches.size() == 2 && size == 2)) {
      cableTo(selected(), switches.getLast());
      return true;
    }
    return ports.size() == 2
        && size == 2
        && project().cluster().switches().isEmpty()
        && joinPorts();
  }

  /** Cables the two selected ports straight to each other, if that is what is selected. */
  boolean joinPorts() {
    if (!canJoinPorts()) return false;
    connect(selection.ports().getFirst(), selection.ports().getLast());
    return true;
  }

  boolean canJoinPorts() {
    List<End> ports = selection.ports();
    return ports.size() == 2 && !ports.getFirst().device().equals(ports.getLast().device());
  }

  void bond() {
    edit("Bond Ports", p -> Bonds.bond(p, Bonds.candidates(p.cluster(), selected())));
  }

  void unbond() {
    edit("Unbond Ports", project -> Bonds.unbond(project, selected()));
  }

  /** Takes the cables out of the selected ports, hosts and switches. */
  void uncable() {
    Set<Subject> subjects = selected();
    Predicate<End> chosen =
        end -> subjects.contains(Subject.at(end)) || subjects.contains(Subject.port(end));
    edit("Uncable", project -> Removal.cablesAt(project, chosen));
  }

  void delete() {
    edit("Delete", project -> Removal.of(project, selected()));
  }

  void copy() {
    Clipping clipping = Clipping.of(project(), selected());
    if (clipping.isEmpty()) return;
    clipboard.set(Optional.of(clipping));
  }

  void cut() {
    copy();
    edit("Cut", p -> Removal.of(p, selected().stream().filter(Subject::isDevice).toList()));
  }

  void paste() {
    clipboard.get().ifPresent(clipping -> addDevices("Paste", clipping::pasteInto));
  }

  void duplicate() {
    addDevices("Duplicate", project -> Clipping.of(project, selected()).pasteInto(project));
  }

  /** Renames a host, a switch, or the interface or adapter of each selected port of its name. */
  boolean rename(Subject subject, String name) {
    if (subject.isDevice()) {
      if (!edit("Rename", p -> Renaming.device(p, subject.name(), name))) return false;
      selection.select(new Subject(subject.kind(), name));
      return true;
    }
    List<String> hosts = selectedHosts();
    String part = nameOf(subject);
    if (!edit("Rename", project -> Renaming.part(project, hosts, part, name))) return false;
    selection.selectHosts(hosts);
    return true;
  }

  /** What renaming would change: for an adapter's port, the adapter's name. */
  String nameOf(Subject subject) {
    End end = End.parse(subject.name());
    return end.isSwitch() ? subject.name() : Parts.nameAt(project().cluster(), end);
  }

  void move(Drawing drawing, double dx, double dy, @Nullable Object gesture) {
    model.edit("Move", gesture, project -> Arranging.move(project, drawing, selected(), dx, dy));
  }

  void tidy() {
    edit("Tidy", Arranging::tidy);
  }

  void collapse(Collection<Group> groups, boolean closed) {
    edit(closed ? "Collapse" : "Expand", project -> Arranging.collapse(project, groups, closed));
  }

  void selectAll() {
    selection.selectAll(devices(project().cluster()).toList());
  }

  Set<Subject> selected() {
    return selection.subjects().getValue();
  }

  /** With the hosts of selected ports. */
  List<String> selectedHosts() {
    return Stream.concat(selection.hosts().stream(), selection.ports().stream().map(End::device))
        .distinct()
        .toList();
  }

  private void addDevices(String name, UnaryOperator<Project> change) {
    Project before = project();
    if (edit(name, change)) selection.selectAll(added(before, project()));
  }

  private static List<Subject> added(Project before, Project after) {
    Set<Subject> old = devices(before.cluster()).collect(Collectors.toSet());
    return devices(after.cluster()).filter(each -> !old.contains(each)).toList();
  }

  private static Stream<Subject> devices(Cluster cluster) {
    return Stream.concat(
        cluster.hosts().stream().map(host -> Subject.host(host.name())),
        cluster.switches().stream().map(each -> Subject.networkSwitch(each.name())));
  }

  private boolean edit(String name, UnaryOperator<Project> change) {
    try {
      model.edit(name, change);
      return true;
    } catch (FindingException refusal) {
      tell.accept(Notice.refusing(refusal));
      return false;
    }
  }
}
