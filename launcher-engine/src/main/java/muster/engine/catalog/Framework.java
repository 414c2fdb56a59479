package muster.engine.catalog;

import java.util.List;
import java.util.Map;

/**
 * One of Open MPI's frameworks, such as btl.
 *
 * @param open whether builds have components that are not listed
 */
public record Framework(String name, Map<String, Versions> components, boolean open) {
  public boolean has(String component, Target target) {
    Versions versions = components.get(component);
    return versions != null && versions.contains(target);
  }

  public List<String> componentsOf(Target target) {
    return components.keySet().stream().filter(component -> has(component, target)).toList();
  }
}
