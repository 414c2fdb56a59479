package muster.engine.catalog;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A value of btl, pml or the like, as Open MPI reads it: nothing is trimmed or folded. */
public record ComponentList(boolean excludes, List<String> names) {
  public static ComponentList parse(String text) {
    int start = 0;
    while (text.startsWith("^", start)) start++;
    return new ComponentList(start > 0, entries(text.substring(start)));
  }

  /** The parts between commas, without the empty ones. */
  public static List<String> entries(String list) {
    return Stream.of(list.split(",", -1)).filter(entry -> !entry.isEmpty()).toList();
  }

  public boolean allows(String component) {
    return names.isEmpty() || names.contains(component) != excludes;
  }

  /** Whether it lists what to use, rather than what to avoid or nothing. */
  public boolean includes() {
    return !excludes && !names.isEmpty();
  }

  public boolean asksFor(String component) {
    return !excludes && names.contains(component);
  }

  /** Without the stray spaces, capitals and carets that Open MPI refuses. */
  public ComponentList tidied() {
    return map(name -> name.replace("^", "").strip().toLowerCase(Locale.ROOT));
  }

  /** An entry that becomes empty is dropped. */
  public ComponentList map(UnaryOperator<String> change) {
    return new ComponentList(
        excludes, names.stream().map(change).filter(name -> !name.isEmpty()).distinct().toList());
  }

  public ComponentList allowing(String component) {
    if (allows(component)) return this;
    return excludes
        ? map(name -> name.equals(component) ? "" : name)
        : new ComponentList(false, Stream.concat(names.stream(), Stream.of(component)).toList());
  }

  @Override
  public String toString() {
    return (excludes && !names.isEmpty() ? "^" : "") + String.join(",", names);
  }
}
