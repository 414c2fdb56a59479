package muster.app.window.inspector;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import muster.app.window.ui.Entry;
import muster.engine.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * What the inspector shows of the selection, and how each part of it is edited.
 *
 * @param additions what the Add menu offers
 */
public record Sheet(String title, String kind, List<Section> sections, List<Command> additions) {
  /** One line of a section. */
  public sealed interface Row {
    String id();
  }

  /** A line that is only read. */
  public record Fact(String id, String label, String value) implements Row {}

  /**
   * A line that is edited.
   *
   * @param value null where the selected things differ
   * @param hint what an empty value means
   * @param write refuses with an IllegalArgumentException or a FindingException
   */
  public record Field(
      String id,
      String label,
      @Nullable String value,
      BiFunction<Project, String, Project> write,
      Entry.Kind kind,
      List<String> choices,
      String hint,
      String note)
      implements Row {
    static Field of(
        String id,
        String label,
        @Nullable String value,
        BiFunction<Project, String, Project> write) {
      return new Field(id, label, value, write, Entry.Kind.TYPED, List.of(), "", "");
    }

    Field suggesting(List<String> offered) {
      return new Field(id, label, value, write, Entry.Kind.TYPED_OR_PICKED, offered, hint, note);
    }

    Field oneOf(List<String> offered) {
      return new Field(id, label, value, write, Entry.Kind.PICKED, offered, hint, note);
    }

    Field hinting(String words) {
      return new Field(id, label, value, write, kind, choices, words, note);
    }

    Field noting(String words) {
      return new Field(id, label, value, write, kind, choices, hint, words);
    }
  }

  /** An edit that needs no input. */
  public record Command(String id, String name, UnaryOperator<Project> change) {}

  /**
   * Rows under a heading that folds them away. With no title, it has no heading.
   *
   * @param summary shown beside the title
   * @param startsOpen until the user folds or unfolds it
   */
  public record Section(
      String id,
      String title,
      String summary,
      boolean startsOpen,
      List<Row> rows,
      @Nullable Command removal) {
    static Section plain(String id, List<Row> rows) {
      return new Section(id, "", "", true, rows, null);
    }

    /** Whether it describes the interface or the adapter of this name. */
    boolean describes(String part) {
      return removal != null
          && rows.stream()
              .anyMatch(row ->
                  row instanceof Field field
                      && field.id().equals(id + "-name")
                      && part.equals(field.value()));
    }
  }

  /** The text that all the items share, or null if they differ. */
  static <T> @Nullable String shared(List<T> items, Function<T, @Nullable Object> read) {
    List<String> values =
        items.stream()
            .map(item -> Objects.toString(read.apply(item), ""))
            .distinct()
            .limit(2)
            .toList();
    return values.size() == 1 ? values.getFirst() : null;
  }
}
