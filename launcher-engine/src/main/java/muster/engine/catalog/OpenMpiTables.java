package muster.engine.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import muster.transport.param.Parameter;
import org.jspecify.annotations.Nullable;

/** What the resource files say of Open MPI. They are read only when a job first needs them. */
final class OpenMpiTables {
  /** A parameter as some versions declare it. */
  record Declaration(Parameter parameter, List<String> choices, Versions own, Versions component) {
    boolean isIn(Target target) {
      return own.contains(target) && component.contains(target);
    }
  }

  private record Help(String start, @Nullable String end, String text) {
    boolean fits(String name) {
      return end == null
          ? name.equals(start)
          : name.startsWith(start)
              && name.endsWith(end)
              && name.length() >= start.length() + end.length();
    }
  }

  private static final List<String> VERBOSITIES =
      List.of("none", "error", "component", "warn", "info", "trace", "debug", "max");

  static final OpenMpiTables ALL = new OpenMpiTables();

  final Map<String, Framework> frameworks = new LinkedHashMap<>();
  final List<Declaration> declarations = new ArrayList<>();
  private final List<Help> helps = new ArrayList<>();

  private OpenMpiTables() {
    for (List<String> row : rows("help.txt")) {
      String[] ends = row.getFirst().split("\\*", -1);
      helps.add(new Help(ends[0], ends.length > 1 ? ends[1] : null, row.get(1)));
    }
    rows("components.txt").forEach(this::addFramework);
    rows("parameters.txt").forEach(this::addParameter);
  }

  /** The versions that have the component that a name such as {@code btl_mx_bonding} belongs to. */
  Optional<Versions> componentOf(String name) {
    String[] words = name.split("_", 3);
    return Optional.ofNullable(words.length < 3 ? null : frameworks.get(words[0]))
        .map(framework -> framework.components().get(words[1]));
  }

  private void addFramework(List<String> row) {
    String name = row.getFirst();
    Map<String, Versions> components = new LinkedHashMap<>();
    for (String word : row.get(3).split(" ", -1)) {
      String[] parts = word.split(":", -1);
      components.put(parts[0], parts.length > 1 ? new Versions(parts[1]) : Versions.ALL);
    }
    boolean open = components.remove("*") != null;
    frameworks.put(name, new Framework(name, Collections.unmodifiableMap(components), open));
    Parameter.Type type =
        name.equals("btl") ? Parameter.Type.TRANSPORTS : Parameter.Type.COMPONENTS;
    int level = Integer.parseInt(row.get(1));
    Parameter parameter =
        new Parameter(
            name,
            List.of(),
            type,
            0,
            0,
            "",
            level,
            false,
            help(name, "Chooses among the components of this framework."));
    declarations.add(new Declaration(parameter, List.of(), new Versions(row.get(2)), Versions.ALL));
  }

  private void addParameter(List<String> row) {
    List<String> names = List.of(row.getFirst().split(",", -1));
    String name = names.getFirst();
    String form = row.get(1);
    long min = form.equals("size") ? 0 : Integer.MIN_VALUE;
    long max = form.equals("size") ? Long.MAX_VALUE : 0xffff_ffffL;
    int dots = form.indexOf("..");
    if (dots > 0) {
      min = Long.parseLong(form.substring(0, dots));
      max = Long.parseLong(form.substring(dots + 2));
    }
    List<String> choices = form.equals("verbosity") ? VERBOSITIES : List.of();
    if (form.startsWith("one of ")) {
      choices = List.of(form.substring("one of ".length()).split(",", -1));
    }
    Parameter parameter =
        new Parameter(
            name,
            names.subList(1, names.size()),
            choices.isEmpty() ? type(form) : Parameter.Type.CHOICE,
            min,
            max,
            row.get(2),
            Integer.parseInt(row.get(3)),
            false,
            help(name, "An internal setting, which ompi_info --all describes."));
    // Open MPI 5 still reads the parameters of the rsh launcher, which it calls ssh.
    Versions component =
        name.startsWith("plm_rsh_") ? Versions.ALL : componentOf(name).orElse(Versions.ALL);
    declarations.add(new Declaration(parameter, choices, new Versions(row.get(4)), component));
  }

  private static Parameter.Type type(String form) {
    return switch (form) {
      case "bool" -> Parameter.Type.BOOLEAN;
      case "text" -> Parameter.Type.TEXT;
      case "interfaces" -> Parameter.Type.INTERFACES;
      case "devices" -> Parameter.Type.DEVICES;
      default -> Parameter.Type.NUMBER;
    };
  }

  private String help(String name, String otherwise) {
    for (Help help : helps) {
      if (help.fits(name)) return help.text;
    }
    return otherwise;
  }

  private static List<List<String>> rows(String resource) {
    try (InputStream in =
        Objects.requireNonNull(OpenMpiTables.class.getResourceAsStream(resource))) {
      List<List<String>> rows = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
        if (line.isBlank() || line.startsWith("#")) continue;
        String[] cells = line.split("\\|", -1);
        for (int at = 0; at < cells.length; at++) cells[at] = cells[at].strip();
        rows.add(List.of(cells));
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
