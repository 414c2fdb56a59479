package muster.engine.layout;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import muster.engine.cluster.Cable.End;
import org.jspecify.annotations.Nullable;

/** Translates between things and the figures that stand for them while groups are collapsed. */
public final class Folding {
  private static final List<Ink> GRAVEST_FIRST = List.of(Ink.DANGER, Ink.WARNING);

  private final Drawing drawing;
  private final Groups groups;

  public Folding(Drawing drawing) {
    this.drawing = drawing;
    groups = drawing.groups();
  }

  /** What is drawn for a host, a port or a cable. */
  public Subject standIn(Subject subject) {
    End owner = owner(subject);
    if (owner == null) return subject;
    String leader = groups.standIn(owner.device());
    return leader.equals(owner.device()) ? subject : on(leader, subject, owner);
  }

  /** All that a drawn host, port or cable stands for. */
  public List<Subject> behind(Subject subject) {
    End owner = owner(subject);
    List<String> hosts = owner == null ? List.of() : groups.behind(owner.device());
    if (owner == null || hosts.size() == 1) return List.of(subject);
    return hosts.stream().map(host -> on(host, subject, owner)).toList();
  }

  /** A collapsed group is lit or selected if any member is, and has one badge for all. */
  public Emphasis fold(Emphasis emphasis) {
    List<Group> collapsed = groups.all().stream().filter(Group::collapsed).toList();
    if (collapsed.isEmpty()) return emphasis;
    Map<String, Emphasis.Badge> badges = new HashMap<>(emphasis.badges());
    for (Group group : collapsed) {
      // What one member's cable carries would be read as the whole group's.
      for (Subject part : drawing.spread(List.of(Subject.host(group.leader())))) {
        badges.remove(part.name());
      }
      List<Emphasis.Badge> own =
          group.hosts().stream().map(emphasis.badges()::get).filter(Objects::nonNull).toList();
      if (!own.isEmpty()) badges.put(group.leader(), summary(own, group));
    }
    return new Emphasis(standIns(emphasis.lit()), standIns(emphasis.selected()), badges);
  }

  public Set<Subject> standIns(Collection<Subject> subjects) {
    return subjects.stream().map(this::standIn).collect(Collectors.toSet());
  }

  private static Emphasis.Badge summary(List<Emphasis.Badge> badges, Group group) {
    Ink ink =
        GRAVEST_FIRST.stream()
            .filter(grave -> badges.stream().anyMatch(badge -> badge.ink() == grave))
            .findFirst()
            .orElse(badges.getFirst().ink());
    if (badges.size() == group.hosts().size() && new HashSet<>(badges).size() == 1) {
      return badges.getFirst();
    }
    long count = badges.stream().filter(badge -> badge.ink() == ink).count();
    String mark = GRAVEST_FIRST.contains(ink) ? "! " : "";
    return new Emphasis.Badge(mark + count + " of " + group.hosts().size(), ink);
  }

  /** The host, and the port if there is one, that a subject belongs to. */
  private @Nullable End owner(Subject subject) {
    return switch (subject.kind()) {
      case HOST -> new End(subject.name(), null);
      case PORT -> End.parse(subject.name());
      case CABLE ->
          drawing.cable(subject).stream()
              .flatMap(cable -> cable.ends().stream())
              .filter(end -> !end.isSwitch())
              .findFirst()
              .orElse(null);
      case SWITCH, NETWORK -> null;
    };
  }

  /** The same thing on a like host. */
  private Subject on(String host, Subject subject, End owner) {
    if (subject.kind() == Subject.Kind.HOST) return Subject.host(host);
    var port = new End(host, owner.port());
    return subject.kind() == Subject.Kind.PORT
        ? Subject.port(port)
        : Subject.of(drawing.legend().networks().cablesAt(port).getFirst());
  }
}
