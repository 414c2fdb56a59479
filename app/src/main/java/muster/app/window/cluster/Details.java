package muster.app.window.cluster;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the inspector says of the selection. */
record Details(String title, String kind, List<Section> sections) {
  /** One line of a section. */
  record Fact(String name, String value) {}

  /** A titled group of facts. */
  record Section(String title, List<Fact> facts) {
    static Section titled(String title) {
      return new Section(title, List.of());
    }

    /** Leaves out a fact whose value is null or empty. */
    Section with(String name, @Nullable Object value) {
      String text = value == null ? "" : value.toString();
      if (text.isEmpty()) return this;
      List<Fact> more = new ArrayList<>(facts);
      more.add(new Fact(name, text));
      return new Section(title, List.copyOf(more));
    }
  }

  Details {
    sections = sections.stream().filter(section -> !section.facts().isEmpty()).toList();
  }
}
