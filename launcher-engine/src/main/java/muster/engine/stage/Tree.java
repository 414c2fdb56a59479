package muster.engine.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import muster.engine.check.FindingException;

/**
 * A file or folder on this computer, as it was when listed. Links are followed, since what they
 * point to is not on the host; broken links, sockets and the like are left out.
 */
record Tree(Path root, List<Item> items, long bytes) {
  static final int MAX_FILES = 100_000;
  static final long MAX_BYTES = 16L << 30;

  /** {@code below} is empty for the root, and otherwise starts with a slash. */
  record Item(
      Path source, String below, boolean folder, boolean executable, long size, FileTime modified) {
    boolean isUnchanged() throws IOException {
      return Files.size(source) == size && Files.getLastModifiedTime(source).equals(modified);
    }
  }

  static Tree list(Path path) {
    Path root = path.toAbsolutePath();
    Lister lister = new Lister(root);
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, lister);
      if (lister.items.isEmpty()) throw new NoSuchFileException(root.toString());
    } catch (IOException e) {
      throw unreadable(e);
    }
    lister.items.sort(Comparator.comparing(Item::below));
    return new Tree(root, List.copyOf(lister.items), lister.bytes);
  }

  /** Reads every byte. The hash covers names, executable bits and content, and not times. */
  Entry hash() {
    String name = Objects.toString(root.normalize().getFileName(), "root");
    MessageDigest digest = Entry.newDigest();
    try (OutputStream hashed = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
      for (Item item : items) {
        String kind = item.folder() ? "d" : item.executable() ? "x" : "f";
        hashed.write((name + item.below() + "\0" + kind + item.size() + "\0").getBytes(UTF_8));
        if (!item.folder()) Files.copy(item.source(), hashed);
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
    return Entry.of(digest, name);
  }

  static FindingException unreadable(IOException cause) {
    String what =
        switch (cause) {
          case NoSuchFileException e -> e.getFile() + " does not exist";
          case AccessDeniedException e -> e.getFile() + " may not be read";
          case FileSystemLoopException e -> e.getFile() + " is a link to a folder that holds it";
          default -> "a file cannot be read (" + cause.getMessage() + ")";
        };
    return FindingException.error(
        "cannot-send",
        what + ", so it cannot be sent to the hosts",
        "mend it, or leave it out of the program's class path");
  }

  private static final class Lister extends SimpleFileVisitor<Path> {
    private final Path root;
    private final List<Item> items = new ArrayList<>();
    private long bytes;

    Lister(Path root) {
      this.root = root;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return visitFile(folder, attributes);
    }

    @Override
    public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
      boolean folder = attributes.isDirectory();
      if (!folder && !attributes.isRegularFile()) return FileVisitResult.CONTINUE;
      StringBuilder below = new StringBuilder();
      for (int i = root.getNameCount(); i < path.getNameCount(); i++) {
        below.append('/').append(path.getName(i));
      }
      long size = folder ? 0 : attributes.size();
      boolean executable = folder || Files.isExecutable(path);
      items.add(
          new Item(
              path, below.toString(), folder, executable, size, attributes.lastModifiedTime()));
      bytes += size;
      if (items.size() > MAX_FILES || bytes > MAX_BYTES) throw tooLarge();
      return FileVisitResult.CONTINUE;
    }

    private FindingException tooLarge() {
      return FindingException.error(
          "cannot-send",
          "%s is too large to send to the hosts: the limits are %d files and %d GiB"
              .formatted(root, MAX_FILES, MAX_BYTES >> 30),
          "name only the folder or jar that holds the program");
    }
  }
}
