package muster.engine.job;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.ComponentList;
import muster.engine.catalog.Target;
import muster.engine.text.ShellWords;
import muster.transport.param.Catalog;
import muster.transport.param.Parameter;
import org.jspecify.annotations.Nullable;

/** A job's parameters as its target sees them. Any of a parameter's names finds its value. */
public final class Settings {
  public static final String TCP_INCLUDE = Catalog.TCP_IF_INCLUDE.name();
  public static final String TCP_EXCLUDE = Catalog.TCP_IF_EXCLUDE.name();
  public static final String VERBS_INCLUDE = Catalog.VERBS_IF_INCLUDE.name();
  public static final String VERBS_EXCLUDE = Catalog.VERBS_IF_EXCLUDE.name();
  public static final String CONTROL_INCLUDE = "oob_tcp_if_include";
  public static final String CONTROL_EXCLUDE = "oob_tcp_if_exclude";

  /**
   * One parameter that the job sets.
   *
   * @param name as the job spells it
   * @param declared null if the target has no such parameter
   */
  public record Setting(String name, String value, @Nullable Parameter declared, Origin origin) {
    public boolean is(Parameter.Type type) {
      return declared != null && declared.type() == type;
    }

    @Override
    public String toString() {
      return ShellWords.join(List.of(name, value));
    }
  }

  private final Target target;
  private final List<Setting> all = new ArrayList<>();
  private final Map<String, Setting> byName = new HashMap<>();

  public Settings(Job job) {
    target = Target.of(job.target());
    Catalogue catalogue = Catalogue.of(target);
    job.parameters()
        .forEach((name, value) -> {
          Parameter declared = catalogue.find(name).orElse(null);
          Setting setting = new Setting(name, value, declared, job.origin(name));
          all.add(setting);
          // To Muster's runtime an empty value is none; to Open MPI it is set.
          if (declared == null || (value.isBlank() && !target.isOpenMpi())) return;
          byName.put(declared.name(), setting);
          declared.synonyms().forEach(synonym -> byName.put(synonym, setting));
        });
  }

  public Target target() {
    return target;
  }

  public List<Setting> all() {
    return Collections.unmodifiableList(all);
  }

  /** Those that the target knows and acts on. */
  public Stream<Setting> effective() {
    return all.stream()
        .filter(each -> each.declared != null && (target.isOpenMpi() || each.declared.embedded()));
  }

  public Optional<Setting> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  public boolean has(String name) {
    return byName.containsKey(name);
  }

  /** Empty if it is not set. */
  public String text(String name) {
    return find(name).map(Setting::value).orElse("");
  }

  public boolean isTrue(String name) {
    String value = text(name).strip().toLowerCase(Locale.ROOT);
    return Catalogue.TRUE_WORDS.contains(value) || value.matches("-?0*[1-9]\\d*");
  }

  /**
   * A framework's list as it was meant, with each transport under the name that the target prefers.
   */
  public ComponentList components(String framework) {
    ComponentList list = ComponentList.parse(text(framework).strip()).tidied();
    if (!framework.equals("btl") || target.isBefore(5, 0)) return list;
    return list.map(name -> name.equals("vader") ? "sm" : name.equals("verbs") ? "openib" : name);
  }

  /** The filter on TCP's interfaces that is in force, if any. */
  public Optional<Setting> tcpFilter() {
    return find(TCP_INCLUDE).or(() -> find(TCP_EXCLUDE)).filter(each -> !each.value.isBlank());
  }

  /** Whether a parameter does what --oversubscribe does. Only Open MPI acts on those. */
  public boolean oversubscribes() {
    String policy = text("rmaps_base_mapping_policy") + text("rmaps_default_mapping_policy");
    return target.isOpenMpi()
        && (isTrue("rmaps_base_oversubscribe") || policy.matches("(?i).*[:,]oversubscribe.*"));
  }
}
