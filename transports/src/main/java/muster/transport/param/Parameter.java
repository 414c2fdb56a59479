package muster.transport.param;

import java.util.List;

/**
 * The one declaration of an MCA parameter.
 *
 * @param level how deep a user must go to need it, from 1 (everyone) to 9
 * @param embedded false for a parameter that only Open MPI acts on
 * @param choices the words that an embedded choice takes
 */
public record Parameter(
    String name,
    List<String> synonyms,
    Type type,
    long min,
    long max,
    String defaultValue,
    int level,
    boolean embedded,
    String help,
    List<String> choices) {

  public Parameter(
      String name,
      List<String> synonyms,
      Type type,
      long min,
      long max,
      String defaultValue,
      int level,
      boolean embedded,
      String help) {
    this(name, synonyms, type, min, max, defaultValue, level, embedded, help, List.of());
  }

  /** {@code " from 1 to 65535"}, or nothing where only the width of the number limits it. */
  public String range() {
    return embedded || max < Integer.MAX_VALUE ? " from " + min + " to " + max : "";
  }

  /** How a value is written. */
  public enum Type {
    /** Transport names between commas; a leading ^ excludes them. */
    TRANSPORTS,
    /** Interface names and IPv4 subnets between commas. */
    INTERFACES,
    /** Verbs devices between commas, each with an optional port: mlx4_0:1. */
    DEVICES,
    /** A whole number from min to max, decimal or 0x hexadecimal, with an optional k, m or g. */
    NUMBER,
    /** Components of one of Open MPI's frameworks between commas; a leading ^ excludes them. */
    COMPONENTS,
    BOOLEAN,
    /** One of a few words, or the number that stands for it. */
    CHOICE,
    TEXT
  }
}
