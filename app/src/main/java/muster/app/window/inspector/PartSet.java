package muster.app.window.inspector;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import muster.app.window.inspector.Sheet.Command;
import muster.app.window.inspector.Sheet.Field;
import muster.engine.cluster.Host;
import muster.engine.edit.Refit;
import muster.engine.edit.Removal;
import muster.engine.edit.Renaming;
import muster.engine.project.Project;
import org.jspecify.annotations.Nullable;

/** Matching parts of the selected hosts, such as each one's eth0, which are edited as one. */
final class PartSet<T> {
  /** What typed text does to one host and its part. */
  interface Change<T> {
    Refit apply(Host host, T part, String text);
  }

  private final String id;
  private final Function<T, String> nameOf;
  private final Map<String, T> byHost = new LinkedHashMap<>();

  PartSet(String id, Function<T, String> nameOf) {
    this.id = id;
    this.nameOf = nameOf;
  }

  void put(Host host, T part) {
    byHost.put(host.name(), part);
  }

  String id() {
    return id;
  }

  Set<String> hosts() {
    return byHost.keySet();
  }

  Map<String, T> byHost() {
    return byHost;
  }

  List<T> parts() {
    return List.copyOf(byHost.values());
  }

  T first() {
    return byHost.values().iterator().next();
  }

  /** Empty if every selected host has the part. */
  String share(int selected) {
    return byHost.size() == selected ? "" : "on " + byHost.size() + " of " + selected;
  }

  Field field(String key, String label, Function<T, @Nullable Object> read, Change<T> change) {
    return Field.of(
        id + "-" + key,
        label,
        Sheet.shared(parts(), read),
        (project, text) -> edit(project, change, text));
  }

  Project edit(Project project, Change<T> change, String text) {
    return project.withCluster(
        Refit.each(
            project.cluster(),
            hosts(),
            host -> change.apply(host, Objects.requireNonNull(byHost.get(host.name())), text)));
  }

  Field nameField() {
    return Field.of(
        id + "-name",
        "Name",
        Sheet.shared(parts(), nameOf::apply),
        (project, text) -> {
          Project renamed = project;
          for (var group : hostsByPartName().entrySet()) {
            renamed = Renaming.part(renamed, group.getValue(), group.getKey(), text);
          }
          return renamed;
        });
  }

  Command removal(String what) {
    return new Command(
        id + "-remove",
        "Remove " + what,
        project -> {
          Project stripped = project;
          for (var group : hostsByPartName().entrySet()) {
            stripped = Removal.part(stripped, group.getValue(), group.getKey());
          }
          return stripped;
        });
  }

  private Map<String, List<String>> hostsByPartName() {
    return byHost.entrySet().stream()
        .collect(
            Collectors.groupingBy(
                each -> nameOf.apply(each.getValue()),
                Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
  }
}
