package muster.engine.stage;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import muster.engine.Installation;
import muster.engine.cluster.Login;
import muster.engine.host.HostFindings;
import muster.engine.host.HostShell;
import muster.engine.host.LocalShell;

/**
 * Gives hosts the files and the Java that a job needs. Make one for each launch and call it from a
 * thread for each host: it reads each path once, so it would not see a later change.
 */
public final class Stager {
  private static final int JAVA_RELEASE = 25;

  private final Path jdk = Path.of(System.getProperty("java.home"));
  private final Path runtimesFolder;
  private final Map<Path, Content> contents = new ConcurrentHashMap<>();
  private final Map<String, CountDownLatch> firstUploadByCache = new ConcurrentHashMap<>();

  private record Content(Entry entry, Tree tree) {}

  public Stager(Installation installation) {
    runtimesFolder = installation.cacheFolder().resolve("runtimes");
  }

  /**
   * Sends what the host lacks. This computer lacks nothing.
   *
   * @throws muster.engine.check.FindingException worded for {@link HostFindings#fold}
   */
  public StagedHost prepare(
      HostShell shell, String host, Login login, List<Path> paths, StagingListener listener)
      throws InterruptedException {
    if (shell instanceof LocalShell) {
      Map<Path, String> same = new HashMap<>();
      paths.forEach(path -> same.put(path, path.toAbsolutePath().toString()));
      return new StagedHost(jdk.resolve("bin").resolve("java").toString(), same);
    }
    try {
      return new Visit(shell, host, login, paths, listener).stage();
    } catch (IOException e) {
      if (Thread.interrupted()) throw new InterruptedException();
      throw HostFindings.error(
          "staging-failed",
          host,
          "could not be made ready: " + e.getMessage(),
          e instanceof InterruptedIOException
              ? "see that ssh HOST true returns; a start-up file of the shell may be waiting"
              : "check the host and its network, and launch again");
    }
  }

  private static Content read(Path path) {
    Tree tree = Tree.list(path);
    return new Content(tree.hash(), tree);
  }

  /** The staging of one host. */
  private final class Visit {
    private final HostShell shell;
    private final String host;
    private final Login login;
    private final StagingListener listener;
    private final Map<Path, Content> wanted = new LinkedHashMap<>();
    private final JavaRuntime runtime = new JavaRuntime(jdk, runtimesFolder);

    Visit(HostShell shell, String host, Login login, List<Path> paths, StagingListener listener) {
      this.shell = shell;
      this.host = host;
      this.login = login;
      this.listener = listener;
      paths.forEach(path -> wanted.put(path, contents.computeIfAbsent(path, Stager::read)));
    }

    StagedHost stage() throws IOException, InterruptedException {
      Probe probe = probe();
      String java = chooseJava(probe);
      if (lacksRuntime(probe) || !lackedFiles(probe).isEmpty()) sendOncePerCache(probe);
      Map<Path, String> pathOnHost = new HashMap<>();
      wanted.forEach((path, content) -> pathOnHost.put(path, probe.pathOf(content.entry())));
      return new StagedHost(java, pathOnHost);
    }

    private Probe probe() throws IOException, InterruptedException {
      List<Entry> entries = new ArrayList<>(List.of(runtime.entry()));
      wanted.values().forEach(content -> entries.add(content.entry()));
      return Probe.of(shell, host, login.java(), entries);
    }

    private String chooseJava(Probe probe) {
      int release = probe.fact("java-version").map(Integer::valueOf).orElse(0);
      if (release >= JAVA_RELEASE) return probe.fact("java").orElseThrow();
      if (login.java() != null) {
        throw HostFindings.error(
            "no-java",
            host,
            "cannot use the Java set in the project: %s %s"
                .formatted(
                    login.java(), release == 0 ? "is not a Java there" : "is Java " + release),
            "set the host's java to a Java 25, or leave it empty for Muster to find or send one");
      }
      String cannotRun =
          "cannot run the Java that Muster would send, and no Java 25 was found there\n";
      Optional<String> misfit = runtime.platform().misfit(Platform.of(probe));
      if (misfit.isPresent()) {
        throw HostFindings.error(
            "no-java", host, cannotRun + misfit.get(), JavaRuntime.INSTALL_JAVA);
      }
      if (probe.fact("noexec").isPresent()) {
        throw HostFindings.error(
            "no-java",
            host,
            cannotRun + probe.cache() + " is mounted noexec",
            "set XDG_CACHE_HOME there to a folder that allows programs, or "
                + JavaRuntime.INSTALL_JAVA);
      }
      return probe.cache() + "/" + runtime.executable();
    }

    /** Hosts that share a home wait for the first of them, and then mostly find all there. */
    private void sendOncePerCache(Probe probe) throws IOException, InterruptedException {
      CountDownLatch mine = new CountDownLatch(1);
      CountDownLatch first =
          firstUploadByCache.putIfAbsent(probe.fact("id").orElseGet(Scripts::nonce), mine);
      try {
        if (first != null) first.await();
        send(first == null ? probe : probe());
      } finally {
        mine.countDown();
      }
    }

    private void send(Probe probe) throws IOException, InterruptedException {
      Map<Entry, Tree> files = lackedFiles(probe);
      Path archive =
          lacksRuntime(probe)
              ? runtime.archive(() -> listener.progress(JavaRuntime.LABEL, 0, 0))
              : null;
      long totalBytes =
          files.values().stream().mapToLong(Tree::bytes).sum()
              + (archive == null ? 0 : Files.size(archive));
      Upload upload = new Upload(shell, host, probe, listener, totalBytes);
      if (archive != null) upload.runtime(runtime, archive);
      if (!files.isEmpty()) upload.files(files);
    }

    private boolean lacksRuntime(Probe probe) {
      return probe.fact("java").isEmpty() && !probe.has(runtime.entry());
    }

    private Map<Entry, Tree> lackedFiles(Probe probe) {
      Map<Entry, Tree> lacked = new LinkedHashMap<>();
      for (Content content : wanted.values()) {
        if (!probe.has(content.entry())) lacked.put(content.entry(), content.tree());
      }
      return lacked;
    }
  }
}
