package muster.app.window.job;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The text of a list of transports or interfaces, and whether it names those to use or avoid. */
public record Listing(Sense sense, String text) {
  /** What naming something in the list means. */
  public enum Sense {
    INCLUDE,
    EXCLUDE
  }

  List<String> names() {
    return Stream.of(text.split(",")).map(String::strip).filter(name -> !name.isEmpty()).toList();
  }

  Listing toggling(String name) {
    List<String> names = new ArrayList<>(names());
    if (!names.remove(name)) names.add(name);
    return new Listing(sense, String.join(",", names));
  }
}
