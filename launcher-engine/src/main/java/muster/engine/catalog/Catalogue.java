package muster.engine.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import muster.transport.param.Catalog;
import muster.transport.param.Parameter;

/**
 * The parameters that a target accepts. Muster's runtime accepts its own and, without acting on
 * them, those of every version of Open MPI.
 */
public final class Catalogue {
  public static final List<String> TRUE_WORDS = List.of("true", "t", "yes", "y", "enabled");
  public static final List<String> FALSE_WORDS = List.of("false", "f", "no", "n", "disabled");

  private static final Map<Target, Index> INDEXES = new ConcurrentHashMap<>();

  private record Index(
      List<Parameter> all, Map<String, Parameter> byName, Map<String, List<String>> choices) {}

  private final Target target;

  private Catalogue(Target target) {
    this.target = target;
  }

  public static Catalogue of(Target target) {
    return new Catalogue(target);
  }

  /** Those that the target acts on come first, and among them the most commonly needed. */
  public List<Parameter> all() {
    return index().all;
  }

  /** Looks a parameter up by its name or a synonym. */
  public Optional<Parameter> find(String name) {
    Optional<Parameter> own = target.isOpenMpi() ? Optional.empty() : Catalog.find(name);
    return own.or(() -> Optional.ofNullable(index().byName.get(name)));
  }

  /** The names that hold the text, those that begin with it first. */
  public List<String> complete(String typed) {
    String sought = typed.strip().toLowerCase(Locale.ROOT);
    return all().stream()
        .map(Parameter::name)
        .filter(name -> name.contains(sought))
        .sorted(Comparator.comparing(name -> !name.startsWith(sought)))
        .toList();
  }

  /** The words that a value may be or list; empty where it is free. */
  public List<String> choices(String name) {
    Parameter parameter = find(name).orElse(null);
    if (parameter == null) return List.of();
    return switch (parameter.type()) {
      case TRANSPORTS -> transports();
      case COMPONENTS -> framework(name).map(each -> each.componentsOf(target)).orElse(List.of());
      case BOOLEAN -> List.of("true", "false");
      default -> index().choices.getOrDefault(parameter.name(), parameter.choices());
    };
  }

  /** The values of {@code btl} that Muster can follow through a drawing, fastest first. */
  public List<String> transports() {
    List<String> names = new ArrayList<>(List.of("self", target.sharedMemory()));
    if (!target.isSince(5, 0)) names.add("openib");
    if (target.isBefore(1, 7)) names.add("mx");
    names.add("tcp");
    return List.copyOf(names);
  }

  /** The name that a misspelt one was surely meant to be. */
  public Optional<String> nearest(String name) {
    return Misspellings.nearest(name, index().byName.keySet());
  }

  public static Optional<Framework> framework(String name) {
    return Optional.ofNullable(OpenMpiTables.ALL.frameworks.get(name));
  }

  /** The versions of Open MPI that have the component that a parameter's name begins with. */
  public static Optional<Versions> componentOf(String name) {
    return OpenMpiTables.ALL.componentOf(name);
  }

  private Index index() {
    return INDEXES.computeIfAbsent(target, Catalogue::build);
  }

  private static Index build(Target target) {
    List<Parameter> all = new ArrayList<>(target.isOpenMpi() ? List.of() : Catalog.all());
    Map<String, Parameter> byName = new LinkedHashMap<>();
    Map<String, List<String>> choices = new HashMap<>();
    all.forEach(parameter -> enter(byName, parameter));
    for (OpenMpiTables.Declaration declaration : OpenMpiTables.ALL.declarations) {
      Parameter parameter = declaration.parameter();
      if (!declaration.isIn(target)) continue;
      if (!byName.containsKey(parameter.name())) {
        all.add(parameter);
        choices.put(parameter.name(), declaration.choices());
      }
      enter(byName, parameter);
    }
    all.sort(
        Comparator.comparing((Parameter each) -> !each.embedded())
            .thenComparingInt(Parameter::level));
    return new Index(List.copyOf(all), byName, choices);
  }

  private static void enter(Map<String, Parameter> byName, Parameter parameter) {
    Parameter first = byName.computeIfAbsent(parameter.name(), _ -> parameter);
    parameter.synonyms().forEach(synonym -> byName.putIfAbsent(synonym, first));
  }
}
