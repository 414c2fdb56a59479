package muster.app.window.discover;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import muster.engine.check.Finding;
import muster.engine.merge.Difference;
import muster.engine.merge.Differences;
import muster.engine.text.Ranges;

/** Where a discovery or an import has got to. */
public sealed interface Step {
  /** Waiting for host names. */
  record Asking() implements Step {}

  /** Logging in, or reading files. */
  record Working(String title) implements Step {}

  /**
   * Waiting for the user to pick among the differences.
   *
   * @param verb "Discover" or "Import"
   * @param foundAny false if no host answered
   */
  record Reviewing(
      String verb,
      Differences differences,
      List<Change> changes,
      List<Finding> findings,
      boolean foundAny)
      implements Step {
    List<Difference> accepted() {
      return changes.stream()
          .filter(change -> change.accepted().get())
          .flatMap(change -> change.differences().stream())
          .toList();
    }
  }

  /** A difference, folded over the hosts that share it. */
  record Change(String subjects, List<Difference> differences, BooleanProperty accepted) {
    /** Nothing is removed from a drawing unless the user ticks it. */
    static List<Change> fold(Differences differences) {
      Map<String, List<Difference>> byText =
          differences.all().stream()
              .collect(
                  Collectors.groupingBy(Difference::text, LinkedHashMap::new, Collectors.toList()));
      return byText.values().stream()
          .map(same ->
              new Change(
                  Ranges.foldHosts(same.stream().map(Difference::subject).toList()),
                  same,
                  new SimpleBooleanProperty(same.getFirst().kind() != Difference.Kind.REMOVE)))
          .toList();
    }

    public String text() {
      return differences.getFirst().text();
    }

    Difference.Kind kind() {
      return differences.getFirst().kind();
    }
  }
}
