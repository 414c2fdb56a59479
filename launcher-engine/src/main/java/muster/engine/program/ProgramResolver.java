package muster.engine.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.jar.Attributes;
import muster.engine.check.FindingException;
import muster.engine.job.Api;
import org.jspecify.annotations.Nullable;

/** Turns a job's command into a program, or throws a {@link FindingException} that says why not. */
public final class ProgramResolver {
  private static final Set<String> INFORMATIVE =
      Set.of("-version", "--version", "--list-modules", "-help", "--help");

  private final Function<Api, List<Path>> runtimeJars;
  private final Path baseFolder;
  private final @Nullable String classPathVariable;
  private final Supplier<Path> newFolder;

  /** {@code newFolder} makes an empty folder that lasts as long as the run. */
  public ProgramResolver(
      Function<Api, List<Path>> runtimeJars,
      Path baseFolder,
      @Nullable String classPathVariable,
      Supplier<Path> newFolder) {
    this.runtimeJars = runtimeJars;
    this.baseFolder = baseFolder;
    this.classPathVariable = classPathVariable;
    this.newFolder = newFolder;
  }

  public Program resolve(List<String> command, Api api) {
    if (command.isEmpty()) throw JavaLine.error("the job has no program");
    String first = command.getFirst();
    List<String> rest = command.subList(1, command.size());
    try {
      if (first.equals("java")) return java("", JavaLine.parse(rest, baseFolder), api);
      if (first.endsWith("/java")) return java(first, JavaLine.parse(rest, baseFolder), api);
      boolean isJar = hasEnding(first, ".jar");
      if (!isJar && !hasEnding(first, ".java")) return new Program.Native(first, rest);
      return java("", new JavaLine(List.of(), null, isJar, first, rest), api);
    } catch (InvalidPathException e) {
      String fix = "rename it, or start Muster in a locale that can spell it";
      throw FindingException.error("bad-program", "Java cannot name the file " + e.getInput(), fix);
    }
  }

  private Program java(String java, JavaLine line, Api asked) {
    if (line.target().isEmpty() && line.options().stream().noneMatch(INFORMATIVE::contains)) {
      throw JavaLine.error("the java command names no class, jar or source file");
    }
    ClassPath classPath = new ClassPath();
    Api api = asked;
    List<String> options = new ArrayList<>(line.options());
    String spec = line.classPath() == null ? classPathVariable : line.classPath();
    String mainClass = line.target();
    if (line.isJar()) {
      mainClass = addJar(existing(line.target()), classPath, options);
    } else if (isSource(mainClass) || options.stream().anyMatch(Sources::isLevel)) {
      Path source = existing(line.target());
      Path classes = newFolder.get();
      classPath.add(classes);
      if (spec != null) classPath.addAll(spec, baseFolder);
      Sources.Compiled compiled =
          Sources.compile(
              source, api, each -> classPath.after(runtimeJars.apply(each)), options, classes);
      mainClass = compiled.mainClass();
      api = compiled.api();
      options.removeIf(Sources::isLevel);
    } else if (!mainClass.isEmpty()) {
      classPath.addAll(spec == null ? "." : spec, baseFolder);
    }
    if (api == Api.AUTO) api = ApiUse.ofClasses(mainClass, classPath.after(List.of()));
    return new Program.Java(
        java, options, classPath.after(runtimeJars.apply(api)), mainClass, line.arguments());
  }

  /** Does what {@code java -jar} would, and returns the main class. */
  private static String addJar(Path jar, ClassPath classPath, List<String> options) {
    Attributes manifest;
    try {
      manifest = ClassPath.manifestOf(jar);
    } catch (IOException e) {
      String message = jar + " cannot be read as a jar: " + e.getMessage();
      throw FindingException.error("bad-program", message, "build it again");
    }
    List<String> mainClass = ClassPath.words(manifest, "Main-Class");
    if (mainClass.isEmpty()) {
      String fix = "name the class: java -cp " + jar.getFileName() + " Main";
      throw FindingException.error("bad-program", jar + " has no Main-Class in its manifest", fix);
    }
    for (String attribute : List.of("Add-Opens", "Add-Exports")) {
      for (String opened : ClassPath.words(manifest, attribute)) {
        options.add("--" + attribute.toLowerCase(Locale.ROOT) + "=" + opened + "=ALL-UNNAMED");
      }
    }
    classPath.add(jar);
    return mainClass.getFirst();
  }

  /** {@code app.Java} may as well be a class, unless there is such a file. */
  private boolean isSource(String target) {
    return target.endsWith(".java")
        || (hasEnding(target, ".java") && Files.isRegularFile(baseFolder.resolve(target)));
  }

  private static boolean hasEnding(String name, String ending) {
    return name.toLowerCase(Locale.ROOT).endsWith(ending);
  }

  private Path existing(String name) {
    Path file = baseFolder.resolve(name);
    if (Files.isRegularFile(file)) return file;
    String fix = "give its path, starting from " + baseFolder;
    throw FindingException.error("missing-program", "there is no file " + name, fix);
  }
}
