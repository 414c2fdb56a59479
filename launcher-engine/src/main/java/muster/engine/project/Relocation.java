package muster.engine.project;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.job.Job;
import org.jspecify.annotations.Nullable;

/** Moves a project to another folder, so that its relative paths still name the same files. */
public final class Relocation {
  private static final Set<String> PATH_OPTIONS =
      Set.of("-cp", "-classpath", "--class-path", "-p", "--module-path");
  private static final Set<String> OPTIONS_WITH_A_VALUE =
      Set.of("--add-modules", "--add-opens", "--add-exports", "--add-reads", "--source");

  private final Path from;
  private final Path to;

  private Relocation(Path from, Path to) {
    this.from = from;
    this.to = to;
  }

  /** A program's own arguments are left alone, since only it knows which of them are paths. */
  public static Project move(Project project, Path folder) {
    if (folder.equals(project.folder())) return project;
    var move = new Relocation(project.folder(), folder);
    return new Project(
        project.cluster(),
        project.jobs().stream().map(move::job).toList(),
        folder,
        project.arrangement());
  }

  private Job job(Job job) {
    return job.toBuilder()
        .command(command(job.command()))
        .hostfile(optionalPath(job.hostfile()))
        .workingFolder(optionalPath(job.workingFolder()))
        .build();
  }

  private List<String> command(List<String> old) {
    if (old.isEmpty()) return old;
    List<String> words = new ArrayList<>(old);
    words.set(0, program(old.getFirst()));
    if (!old.getFirst().matches("(.*/)?java")) return words;
    int at = 1;
    while (at < old.size() && old.get(at).startsWith("-")) {
      String option = old.get(at++);
      if (option.startsWith("--class-path=") || option.startsWith("--module-path=")) {
        int value = option.indexOf('=') + 1;
        words.set(at - 1, option.substring(0, value) + pathList(option.substring(value)));
      } else if (PATH_OPTIONS.contains(option) && at < old.size()) {
        words.set(at, pathList(old.get(at)));
        at++;
      } else if (OPTIONS_WITH_A_VALUE.contains(option)) {
        at++;
      }
    }
    if (at < old.size() && isJavaFile(old.get(at))) words.set(at, path(old.get(at)));
    return words;
  }

  /** A bare name is found on the PATH, so a path must keep a slash. */
  private String program(String word) {
    if (isJavaFile(word)) return path(word);
    if (!word.contains("/")) return word;
    String moved = path(word);
    return moved.contains("/") ? moved : "./" + moved;
  }

  private static boolean isJavaFile(String word) {
    return word.endsWith(".jar") || word.endsWith(".java");
  }

  private String pathList(String list) {
    return Stream.of(list.split(File.pathSeparator, -1))
        .map(this::path)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private @Nullable String optionalPath(@Nullable String text) {
    return text == null ? null : path(text);
  }

  /** Relative if it lies within the new folder, and otherwise absolute. */
  private String path(String text) {
    if (text.startsWith("~") || Path.of(text).isAbsolute()) return text;
    Path file = from.resolve(text).normalize();
    if (file.equals(to)) return ".";
    return (file.startsWith(to) ? to.relativize(file) : file).toString();
  }
}
