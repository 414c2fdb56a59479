package muster.engine.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import muster.engine.check.FindingException;
import muster.engine.text.UserFiles;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** Reads and writes {@code NAME.muster.json}. Every failure is a {@link FindingException}. */
public final class ProjectFile {
  public static final String EXTENSION = ".muster.json";

  static final int VERSION = 1;
  static final String BAD = "bad-project";

  private static final int MAX_NESTING = 32;
  private static final int MAX_TOKENS = 5_000_000;
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_NESTING)
                  .maxTokenCount(MAX_TOKENS)
                  .build())
          .build();

  private ProjectFile() {}

  public static Project read(Path file) {
    return parse(UserFiles.read(file, BAD), file);
  }

  /** The text that {@link #write} would save in the project's own folder. */
  public static String print(Project project) {
    return ProjectWriter.print(project, project.folder(), null);
  }

  /**
   * Replaces the file in one step, unless it is a newer Muster's or the result could not be read
   * back.
   */
  public static void write(Project project, Path file) {
    byte[] content =
        ProjectWriter.print(project, folderOf(file), Predecessor.at(file).schema()).getBytes(UTF_8);
    if (content.length > UserFiles.MAX_BYTES) {
      throw FindingException.error(
          "cannot-save", file + " would be too large to open again", "split the project");
    }
    parse(content, file);
    try {
      AtomicFile.write(file, content);
    } catch (IOException e) {
      throw FindingException.error(
          "cannot-save",
          "cannot save " + file + ": " + UserFiles.cause(e),
          "save it somewhere else");
    }
  }

  private static Project parse(byte[] content, Path file) {
    try {
      Node root = tree(content);
      // First, because a newer file's fields would be reported as misspelt.
      requireKnownVersion(root, file);
      return projectOf(root, file);
    } catch (Fault fault) {
      throw fault.in(file);
    } catch (IOException notText) {
      throw FindingException.error(BAD, file + " is not JSON text", "save it as UTF-8");
    }
  }

  static Project projectOf(Node root, Path file) {
    root.object("a project", "$schema", "version", "switches", "hosts", "cables", "jobs", "layout");
    root.optional("$schema", Node::text);
    Path folder = folderOf(file);
    Names jobs = new Names("jobs");
    return new Project(
        ClusterReader.read(root, folder),
        root.list("jobs", job -> JobReader.read(job, jobs)),
        folder,
        root.optional("layout", ArrangementReader::read, Arrangement.AUTOMATIC));
  }

  static int versionOf(Node root) {
    return root.required("version").number(1, Integer.MAX_VALUE);
  }

  static Node tree(byte[] content) throws IOException {
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), content)) {
      try {
        if (parser.nextToken() == null) {
          throw new Fault(1, "the file is empty", "the smallest project is {\"version\": 1}");
        }
        Node root = new Node(parser, "the project");
        if (parser.nextToken() == null) return root;
        throw new Fault(
            parser.currentLocation().getLineNr(),
            "more follows the project's end",
            "check the braces");
      } catch (StreamReadException | StreamConstraintsException e) {
        throw syntaxFault(e, parser.currentLocation().getLineNr());
      }
    } catch (JacksonIOException notText) {
      throw notText.getCause();
    }
  }

  private static Fault syntaxFault(JacksonException failure, int line) {
    String cause = failure.getOriginalMessage();
    if (failure instanceof UnexpectedEndOfInputException
        || cause.startsWith("Unexpected end-of-input")) {
      return new Fault(line, "the file ends too soon", "close each quote, [ and {");
    }
    if (cause.startsWith("Invalid UTF-8")) {
      return new Fault(line, "the text is not UTF-8", "save it as UTF-8");
    }
    if (cause.startsWith("Duplicate")) {
      return new Fault(line, cause.substring(cause.indexOf('"')) + " is given twice", "remove one");
    }
    // Jackson's asides name its own settings, which a user cannot change.
    String plain =
        cause.replaceAll(
            " \\((?:for \\w+ starting|not recognized).*|, from `[^`]*`|: enable `.*", "");
    return new Fault(
        line,
        plain,
        failure instanceof StreamConstraintsException
            ? "check that this is a project file"
            : "mend the JSON here; it allows no comments and no comma before ] or }");
  }

  private static void requireKnownVersion(Node root, Path file) {
    int version = versionOf(root);
    if (version > VERSION) {
      throw FindingException.error(
          "newer-project",
          file + " is a version " + version + " project, and this Muster reads version " + VERSION,
          "open it with a newer Muster");
    }
  }

  private static Path folderOf(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    return Objects.requireNonNullElse(absolute.getParent(), absolute);
  }
}
