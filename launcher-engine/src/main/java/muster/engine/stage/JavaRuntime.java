package muster.engine.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import muster.engine.check.FindingException;
import muster.engine.host.Exchange;
import muster.engine.host.LocalShell;
import muster.engine.host.PrivateFolders;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.FileUtils;

/**
 * The Java that is sent to hosts with none: linked once from the launcher's JDK, and kept packed.
 */
final class JavaRuntime {
  static final String LABEL = "Java runtime";
  static final String INSTALL_JAVA =
      "install Java 25 there; if it is not on the PATH, set JAVA_HOME there or the host's java in the project";

  private static final String MODULES =
      "java.se,jdk.charsets,jdk.compiler,jdk.httpserver,jdk.incubator.vector,jdk.jcmd,"
          + "jdk.jdwp.agent,jdk.jfr,jdk.localedata,jdk.management,jdk.management.agent,"
          + "jdk.naming.dns,jdk.net,jdk.nio.mapmode,jdk.security.auth,jdk.unsupported,jdk.zipfs";
  private static final List<String> LINK_OPTIONS =
      List.of("--add-modules", MODULES, "--no-header-files", "--no-man-pages");
  private static final Duration TOOL_DEADLINE = Duration.ofMinutes(10);
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);
  private static final Duration KEPT_UNFINISHED = Duration.ofDays(1);

  /** Keeps this process to one jlink; others do the work twice but publish it atomically. */
  private static final ReentrantLock MAKING = new ReentrantLock();

  private final Path jdk;
  private final Path folder;
  private final String release;
  private final Entry entry;

  /** Named by what it is made from, so that a host which has it costs no jlink and no hashing. */
  JavaRuntime(Path jdk, Path folder) {
    this.jdk = jdk;
    this.folder = folder;
    release = readRelease(jdk);
    long modulesBytes = jdk.resolve("lib/modules").toFile().length();
    MessageDigest digest = Entry.newDigest();
    digest.update((release + platform() + modulesBytes + LINK_OPTIONS).getBytes(UTF_8));
    entry = Entry.of(digest, "java");
  }

  Entry entry() {
    return entry;
  }

  /** Relative to a host's cache. */
  String executable() {
    return entry.path() + "/bin/java";
  }

  Platform platform() {
    String system = System.getProperty("os.name");
    String libc = release.contains("LIBC=\"musl\"") ? "musl" : "glibc";
    return new Platform(system, System.getProperty("os.arch"), system.equals("Linux") ? libc : "");
  }

  /** The gzipped archive of the entry; {@code beforeMaking} runs if there will be a wait for it. */
  Path archive(Runnable beforeMaking) throws InterruptedException {
    Path archive = folder.resolve(entry.hash() + ".tar.gz");
    if (!Files.exists(archive)) beforeMaking.run();
    MAKING.lockInterruptibly();
    try {
      if (!Files.exists(archive)) make(archive);
      Files.setLastModifiedTime(archive, FileTime.from(Instant.now()));
      return archive;
    } catch (IOException e) {
      if (Thread.interrupted()) throw new InterruptedException();
      throw FindingException.error(
          "no-java",
          "a host has no Java 25, and one to send could not be made in %s\n%s"
              .formatted(folder, e.getMessage()),
          "start Muster on a full JDK (with jlink and its jmods) and with 300 MB free, or install Java 25 on the hosts");
    } finally {
      MAKING.unlock();
    }
  }

  private void make(Path archive) throws IOException, InterruptedException {
    PrivateFolders.create(folder);
    prune();
    Path work = Files.createTempDirectory(folder, "part-");
    try {
      Path image = work.resolve("java");
      run(
          Stream.concat(
                  Stream.of(jdk.resolve("bin/jlink").toString(), "--output", image.toString()),
                  LINK_OPTIONS.stream())
              .toList());
      // jlink's own option would add archives for JVM modes that are not the default.
      run(List.of(image.resolve("bin/java").toString(), "-Xshare:dump"));
      Path packed = work.resolve("packed");
      pack(image, packed);
      Files.move(packed, archive, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      FileUtils.deleteQuietly(work.toFile());
    }
  }

  private void pack(Path image, Path packed) throws IOException {
    GzipParameters fast = new GzipParameters();
    fast.setCompressionLevel(Deflater.BEST_SPEED);
    fast.setBufferSize(64 << 10);
    try (FileChannel file = FileChannel.open(packed, CREATE_NEW, WRITE);
        GzipCompressorOutputStream gzip =
            new GzipCompressorOutputStream(Channels.newOutputStream(file), fast)) {
      Archive tar = new Archive(gzip);
      tar.add(entry, Tree.list(image), _ -> {});
      tar.finish();
      gzip.finish();
      // After a power cut the name must not stand for half an archive.
      file.force(true);
    }
  }

  private void prune() throws IOException {
    try (Stream<Path> kept = Files.list(folder)) {
      for (Path path : kept.toList()) {
        Duration limit = Files.isDirectory(path) ? KEPT_UNFINISHED : KEPT_UNUSED;
        if (path.toFile().lastModified() < Instant.now().minus(limit).toEpochMilli()) {
          FileUtils.deleteQuietly(path.toFile());
        }
      }
    }
  }

  private static void run(List<String> command) throws IOException, InterruptedException {
    Exchange tool = Exchange.run(new LocalShell(), command, TOOL_DEADLINE);
    if (tool.status() != 0) throw new IOException(tool.complaint());
  }

  private static String readRelease(Path jdk) {
    try {
      return Files.readString(jdk.resolve("release"));
    } catch (IOException absent) {
      return System.getProperty("java.vendor") + Runtime.version();
    }
  }
}
