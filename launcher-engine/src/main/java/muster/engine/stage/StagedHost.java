package muster.engine.stage;

import java.nio.file.Path;
import java.util.Map;

/**
 * A host that has all that a job needs.
 *
 * @param java the absolute path of a Java 25 executable there
 * @param pathOnHost the absolute path there of each file and folder that was asked for
 */
public record StagedHost(String java, Map<Path, String> pathOnHost) {
  public StagedHost {
    pathOnHost = Map.copyOf(pathOnHost);
  }
}
