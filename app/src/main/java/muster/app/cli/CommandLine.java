package muster.app.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import muster.engine.Installation;
import muster.engine.check.FindingException;
import muster.engine.job.Api;
import muster.engine.text.Nearest;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;

/** Picks the command. Each has a class of its own, so it loads only the libraries that it needs. */
public final class CommandLine {
  /** bin/faces.sh lists them too, to start them without JavaFX. */
  private static final List<String> COMMANDS =
      List.of(
          "run",
          "runs",
          "check",
          "probe",
          "import",
          "discover",
          "hostfile",
          "info",
          "classpath",
          "help");

  private CommandLine() {}

  /** Returns the exit status. */
  public static int run(List<String> words) throws InterruptedException {
    try {
      if (words.isEmpty()) return WindowCommand.run(null);
      String command = words.getFirst();
      List<String> rest = words.subList(1, words.size());
      return switch (command) {
        case "run" -> RunCommand.run(rest);
        case "runs" -> RunsCommand.run(rest);
        case "check" -> CheckCommand.run(rest);
        case "probe" -> ProbeCommand.run(rest);
        case "import", "discover", "hostfile" -> DrawCommands.run(command, rest);
        case "info" ->
            Terminal.answer(rest.contains("--help") ? Help.text() : ParameterTable.text(rest));
        case "classpath" ->
            Terminal.answer(rest.contains("--help") ? Help.text() : classPath(rest));
        case "--version", "-version", "-V" ->
            answer(command, rest, "muster " + Installation.version());
        case "help", "--help", "-help", "-h" -> Terminal.answer(Help.text());
        default -> WindowCommand.run(projectFile(command, rest));
      };
    } catch (FindingException e) {
      Terminal.report(e.findings());
      return Terminal.COULD_NOT_TRY;
    }
  }

  private static int answer(String command, List<String> rest, String text) {
    if (rest.isEmpty()) return Terminal.answer(text);
    if (rest.contains("--help")) return Terminal.answer(Help.text());
    throw FindingException.error(
        "bad-argument",
        command + " does not take " + Words.shown(rest.getFirst()),
        "write muster " + command);
  }

  private static String classPath(List<String> options) {
    Api api =
        switch (String.join("=", options).toLowerCase(Locale.ROOT).replaceFirst("^--", "-")) {
          case "", "-api=openmpi" -> Api.OPENMPI;
          case "-api=mpj" -> Api.MPJ;
          default ->
              throw FindingException.error(
                  "bad-argument",
                  "classpath does not take " + Words.shown(String.join(" ", options)),
                  "write muster classpath, or muster classpath --api mpj");
        };
    return Installation.current().programJars(api).stream()
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static Path projectFile(String word, List<String> rest) {
    Path file = UserFiles.resolve(Terminal.currentFolder(), word);
    boolean isFile = !word.startsWith("-") && Files.isRegularFile(file);
    boolean isProgram = word.endsWith(".jar") || word.endsWith(".java") || word.equals("java");
    if (isFile && !isProgram && rest.isEmpty()) return file;
    if (word.endsWith(".json")) {
      throw isFile
          ? FindingException.error(
              "bad-argument",
              "the window takes one file and no options",
              "to launch from here: muster run --cluster " + word)
          : FindingException.error("bad-project", "there is no file " + file, "check its path");
    }
    String fix =
        isFile || isProgram || word.startsWith("-")
            ? "to launch a job, write muster run [OPTIONS] PROGRAM; muster --help says more"
            : Nearest.advice(word, COMMANDS);
    throw FindingException.error(
        "unknown-command", Words.shown(word) + " is neither a command nor a project file", fix);
  }
}
