package muster.engine.plan;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Remedy;
import muster.engine.job.Job;
import muster.engine.job.Origin;
import muster.engine.job.Settings;

/** A whole choice of network. It replaces whatever else in a job steers that choice. */
public record Preset(String name, String description, Map<String, String> parameters) {
  public Job apply(Job job) {
    Job result = job;
    for (String stale : stale(job)) result = result.withoutParameter(stale);
    for (Map.Entry<String, String> setting : parameters.entrySet()) {
      result =
          result.withParameter(
              setting.getKey(), setting.getValue(), Origin.of(Origin.Kind.PRESET, name));
    }
    return result;
  }

  /** The same change, worded as the parameters that differ. */
  public Remedy asRemedy(Job job) {
    Stream<Remedy> changes =
        parameters.entrySet().stream()
            .filter(setting -> !setting.getValue().equals(job.parameters().get(setting.getKey())))
            .map(setting -> Remedy.set(setting.getKey(), setting.getValue()));
    return Stream.concat(changes, stale(job).stream().map(Remedy::unset))
        .reduce(Remedy::and)
        .orElseGet(() -> Remedy.ofJob("use the preset " + name, this::apply));
  }

  /** What steers the choice, and what tunes a transport that this turns off. */
  private List<String> stale(Job job) {
    Settings settings = new Settings(job);
    ComponentList btl = ComponentList.parse(parameters.getOrDefault("btl", ""));
    return settings
        .effective()
        .map(Settings.Setting::name)
        .filter(each -> !parameters.containsKey(each))
        .filter(each ->
            each.matches("btl|pml|mtl|btl_\\w+_if_(in|ex)clude")
                || (each.matches("btl_(tcp|openib|mx)_.*") && !btl.allows(each.split("_", -1)[1]))
                || (each.startsWith("mtl_") && parameters.containsKey("pml")))
        .toList();
  }
}
