package muster.engine.program;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;

/**
 * Chooses what of a class path's folder goes to other hosts. The class path is often {@code .}, and
 * that may be a home folder, with keys and gigabytes of data.
 */
public final class ClassFolder {
  private static final long MAX_WHOLE_BYTES = 64L << 20;
  private static final int MAX_WHOLE_FILES = 10_000;
  private static final int MAX_VISITED = 500_000;
  private static final String FIX =
      "put the classes and resources in a jar or a folder of their own";

  private final Path folder;
  private final List<Path> code = new ArrayList<>();
  private final List<Path> others = new ArrayList<>();
  private long otherBytes;
  private int visited;
  private boolean tooLarge;
  private boolean passedOver;

  private ClassFolder(Path folder, boolean tooLarge) {
    this.folder = folder;
    this.tooLarge = tooLarge;
  }

  /**
   * The folder itself, or a copy of some or all of it. Hidden files never go. Of a home folder, or
   * one with many other files, only the classes and their usual companions go.
   */
  public static Path forSending(
      Path folder, Path home, Supplier<Path> newFolder, Consumer<Finding> notes) {
    ClassFolder found = new ClassFolder(folder, home.startsWith(folder));
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), 64, found.new Walk());
      if (found.tooLarge) {
        String message = "of " + folder + ", only classes, .properties files and META-INF are sent";
        notes.accept(Finding.note("large-class-path", message, FIX));
      }
      // Other files go by way of a copy: one may be a log that this very launch is writing.
      boolean onlyCode = !found.tooLarge && !found.passedOver && found.others.isEmpty();
      return onlyCode ? folder : found.copyTo(newFolder.get());
    } catch (IOException e) {
      String message = folder + " is on the class path but cannot be sent: " + e.getMessage();
      throw FindingException.error("large-class-path", message, FIX);
    }
  }

  private Path copyTo(Path copy) throws IOException {
    if (!tooLarge) code.addAll(others);
    for (Path file : code) {
      Path target = copy.resolve(folder.relativize(file));
      Files.createDirectories(target.resolveSibling(""));
      Files.copy(file, target);
    }
    return copy;
  }

  private boolean isCode(Path file) {
    String name = folder.relativize(file).toString();
    return name.endsWith(".class") || name.endsWith(".properties") || name.startsWith("META-INF/");
  }

  /** Whether classes in this folder could be loaded from the class path's root. */
  private boolean isPackage(Path inner) {
    String name = folder.relativize(inner).toString();
    return name.startsWith("META-INF")
        || name.codePoints().allMatch(c -> c == '/' || Character.isJavaIdentifierPart(c));
  }

  private final class Walk extends SimpleFileVisitor<Path> {
    @Override
    public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes)
        throws IOException {
      boolean enter = inner.equals(folder) || (admit(inner) && (!tooLarge || isPackage(inner)));
      return enter ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      if (!admit(file) || !attributes.isRegularFile() || !Files.isReadable(file)) {
        passedOver = true;
      } else if (isCode(file)) {
        if (isPackage(file.resolveSibling(""))) code.add(file);
        else others.add(file);
      } else if (!tooLarge) {
        others.add(file);
        otherBytes += attributes.size();
        tooLarge = otherBytes > MAX_WHOLE_BYTES || others.size() > MAX_WHOLE_FILES;
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
      passedOver = true;
      return FileVisitResult.CONTINUE;
    }

    private boolean admit(Path entry) throws IOException {
      if (Thread.currentThread().isInterrupted()) throw new InterruptedIOException("stopped");
      if (++visited > MAX_VISITED) throw new IOException("it holds over 500,000 files");
      boolean hidden = Files.isHidden(entry);
      passedOver |= hidden;
      return !hidden;
    }
  }
}
