package muster.engine.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import muster.engine.check.FindingException;
import muster.engine.job.Api;

/** Compiles a program that is given as a source file, with the files beside it that it uses. */
final class Sources {
  private static final String LEVEL = "--source=";
  private static final int MAX_BYTES = 64 << 20;

  private Sources() {}

  static boolean isLevel(String jvmOption) {
    return jvmOption.startsWith(LEVEL);
  }

  record Compiled(String mainClass, Api api) {}

  /** If it compiles against neither API, the errors are those of the one that has fewer. */
  static Compiled compile(
      Path source,
      Api asked,
      Function<Api, List<Path>> classPath,
      List<String> jvmOptions,
      Path classes) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw error("this Java has no compiler for " + source, "compile it, and run the class");
    }

    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      String text = read(source);
      List<JavaFileObject> input = List.of(new Text(source, text));
      List<String> options = compilerOptions(jvmOptions);
      JavacTask parser = (JavacTask) javac.getTask(null, files, _ -> {}, options, null, input);
      CompilationUnitTree unit = parser.parse().iterator().next();
      String packageName = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";

      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(root(source, packageName)));
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
      String report = "";
      for (Api api : asked == Api.AUTO ? ApiUse.ofSource(text) : List.of(asked)) {
        StringWriter messages = new StringWriter();
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath.apply(api));
        if (javac.getTask(messages, files, null, options, null, input).call()) {
          return new Compiled(packageName + mainClass(unit, source), api);
        }
        String errors = messages.toString().stripTrailing();
        if (report.isEmpty() || errors.lines().count() < report.lines().count()) report = errors;
      }
      throw error(source.getFileName() + " does not compile\n" + report, "correct the source");
    } catch (IOException | IllegalArgumentException e) {
      throw error(source + " cannot be compiled: " + e.getMessage(), "check the file and options");
    }
  }

  private static String read(Path source) throws IOException {
    if (Files.size(source) > MAX_BYTES) throw new IOException("it is larger than 64 MiB");
    try {
      return Files.readString(source).replaceFirst("^\uFEFF", "").replaceFirst("^#!.*", "");
    } catch (CharacterCodingException e) {
      throw error(source + " is not UTF-8 text", "save it as UTF-8");
    }
  }

  private static List<String> compilerOptions(List<String> jvmOptions) {
    List<String> options = new ArrayList<>(List.of("-proc:none", "-g", "-nowarn"));
    String level = Integer.toString(Runtime.version().feature());
    for (String option : jvmOptions) {
      if (isLevel(option)) level = option.substring(LEVEL.length());
      if (option.matches("--enable-preview|--add-(modules|exports)=.*")) options.add(option);
    }
    options.addAll(List.of("--source", level));
    return options;
  }

  /** The folder that the source's package starts in, or else the source's own. */
  private static Path root(Path source, String packageName) {
    Path folder = source.toAbsolutePath().resolveSibling("").normalize();
    String packagePath = packageName.replace('.', '/');
    if (packageName.isEmpty() || !folder.endsWith(packagePath)) return folder;
    return folder.resolve(packagePath.replaceAll("[^/]+", "..")).normalize();
  }

  /** The first class with a main method, or else the first class, which may inherit one. */
  private static String mainClass(CompilationUnitTree unit, Path source) {
    List<ClassTree> classes = new ArrayList<>();
    for (var declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type) classes.add(type);
    }
    if (classes.isEmpty()) throw error(source + " declares no class", "add a main method");
    ClassTree main =
        classes.stream().filter(Sources::hasMain).findFirst().orElse(classes.getFirst());
    return main.getSimpleName().toString();
  }

  private static boolean hasMain(ClassTree type) {
    return type.getMembers().stream()
        .anyMatch(member -> member instanceof MethodTree m && m.getName().contentEquals("main"));
  }

  private static FindingException error(String message, String fix) {
    return FindingException.error("compile", message, fix);
  }

  /** As with {@code java Main.java}, the file's name need not be that of its public class. */
  private static final class Text extends SimpleJavaFileObject {
    private final String content;

    Text(Path file, String content) {
      // A file that declares no class gives its name to one, which takes this ending.
      super(
          URI.create(file.toUri().toString().replaceFirst("(?i)(\\.java)?$", ".java")),
          Kind.SOURCE);
      this.content = content;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return content;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }
}
