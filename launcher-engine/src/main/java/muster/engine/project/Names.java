package muster.engine.project;

import java.util.HashSet;
import java.util.Set;
import muster.engine.cluster.HostNames;
import muster.engine.text.Words;

/** The names taken so far among things that must be told apart. Letter case does not count. */
final class Names {
  private final String things;
  private final Set<String> taken = new HashSet<>();

  Names(String things) {
    this.things = things;
  }

  /** Returns the owner's name, which must be new. */
  String claim(Node owner) {
    Node field = owner.required("name");
    String name =
        field.text(
            text -> !text.isBlank() && text.chars().noneMatch(Character::isISOControl),
            "a name",
            "give it a name on one line");
    if (!taken.add(HostNames.key(name))) {
      throw field.fault("two " + things + " are named " + Words.shown(name), "rename one");
    }
    return name;
  }
}
