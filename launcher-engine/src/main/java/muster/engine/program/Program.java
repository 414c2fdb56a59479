package muster.engine.program;

import java.nio.file.Path;
import java.util.List;

/** What a job's command comes to. */
public sealed interface Program {
  /** A command that each host has itself. */
  record Native(String name, List<String> arguments) implements Program {}

  /**
   * A Java program.
   *
   * @param java the path that the user gave, or empty for the Java that Muster finds or sends
   * @param classPath absolute paths that exist, the runtime's jars first
   * @param mainClass empty where the options are all there is to do, as in {@code java -version}
   */
  record Java(
      String java,
      List<String> options,
      List<Path> classPath,
      String mainClass,
      List<String> arguments)
      implements Program {}
}
