package muster.app.window.drawing;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.engine.cluster.Cable;
import muster.engine.layout.Subject;
import org.jspecify.annotations.Nullable;

/** The one selection that runs through all views. */
public final class Selection {
  private final ObjectProperty<Set<Subject>> subjects = new SimpleObjectProperty<>(Set.of());

  public ObservableValue<Set<Subject>> subjects() {
    return subjects;
  }

  /** The subject, when exactly one is selected. */
  public @Nullable Subject only() {
    return subjects.get().size() == 1 ? subjects.get().iterator().next() : null;
  }

  public List<String> hosts() {
    return Subject.names(subjects.get(), Subject.Kind.HOST);
  }

  public List<String> switches() {
    return Subject.names(subjects.get(), Subject.Kind.SWITCH);
  }

  public List<Cable.End> ports() {
    return Subject.ports(subjects.get());
  }

  /** Keeps their order. */
  public void selectAll(Collection<Subject> all) {
    subjects.set(new LinkedHashSet<>(all));
  }

  public void select(Subject subject) {
    subjects.set(Set.of(subject));
  }

  public void selectHosts(Collection<String> names) {
    selectAll(names.stream().map(Subject::host).toList());
  }

  /** Takes them out if all are selected, and otherwise adds them. */
  public void toggleAll(Collection<Subject> some) {
    Set<Subject> changed = new LinkedHashSet<>(subjects.get());
    if (!changed.addAll(some)) some.forEach(changed::remove);
    subjects.set(changed);
  }

  public void clear() {
    subjects.set(Set.of());
  }
}
