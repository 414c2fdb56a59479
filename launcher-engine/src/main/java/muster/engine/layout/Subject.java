package muster.engine.layout;

import muster.engine.cluster.Cable;

/** What a figure stands for, and what the user can select. It outlives any one drawing. */
public record Subject(Kind kind, String name) {
  /** The things that are drawn, and the networks that they form. */
  public enum Kind {
    HOST,
    SWITCH,
    CABLE,
    NETWORK
  }

  public static Subject host(String name) {
    return new Subject(Kind.HOST, name);
  }

  public static Subject networkSwitch(String name) {
    return new Subject(Kind.SWITCH, name);
  }

  public static Subject of(Cable cable) {
    return new Subject(Kind.CABLE, cable.from() + " – " + cable.to());
  }

  /** The host or switch that a cable's end is plugged into. */
  public static Subject at(Cable.End end) {
    return end.isSwitch() ? networkSwitch(end.device()) : host(end.device());
  }
}
