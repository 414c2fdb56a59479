package muster.engine.layout;

import java.util.Collection;
import java.util.List;
import muster.engine.cluster.Cable;

/** What a figure stands for, and what the user can select. It outlives any one drawing. */
public record Subject(Kind kind, String name) {
  /** The things that are drawn, and the networks that they form. */
  public enum Kind {
    HOST,
    SWITCH,
    CABLE,
    PORT,
    NETWORK
  }

  public static Subject host(String name) {
    return new Subject(Kind.HOST, name);
  }

  public static Subject networkSwitch(String name) {
    return new Subject(Kind.SWITCH, name);
  }

  /** A host's socket, such as {@code node1/eth0} or {@code node1/qib0:1}. */
  public static Subject port(Cable.End end) {
    return new Subject(Kind.PORT, end.toString());
  }

  /** The names of those that are of one kind, in order. */
  public static List<String> names(Collection<Subject> subjects, Kind kind) {
    return subjects.stream().filter(each -> each.kind == kind).map(Subject::name).toList();
  }

  public static List<Cable.End> ports(Collection<Subject> subjects) {
    return names(subjects, Kind.PORT).stream().map(Cable.End::parse).toList();
  }

  /** Whether it is a host or a switch. */
  public boolean isDevice() {
    return kind == Kind.HOST || kind == Kind.SWITCH;
  }

  public static Subject of(Cable cable) {
    return new Subject(Kind.CABLE, cable.from() + " – " + cable.to());
  }

  /** The host or switch that a cable's end is plugged into. */
  public static Subject at(Cable.End end) {
    return end.isSwitch() ? networkSwitch(end.device()) : host(end.device());
  }
}
