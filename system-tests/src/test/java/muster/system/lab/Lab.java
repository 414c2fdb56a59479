package muster.system.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The hosts of system-tests/lab/hosts, on whose head the tests run. Declare it in every test class
 * that names a host or an address:
 *
 * <pre>{@code @RegisterExtension final Lab lab = new Lab();}</pre>
 *
 * <p>Outside the lab the class then refuses to start, since those addresses could be real machines.
 * After each test it undoes the test's changes, and fails if a process or file was left on any
 * host.
 */
public final class Lab implements BeforeEachCallback, AfterEachCallback {
  public static final List<String> NODES = List.of("node1", "node2", "node3", "node4");
  public static final Path FOLDER = Path.of("/run/lab");
  public static final Path HOME = FOLDER.resolve("home");

  private final Deque<Runnable> undo = new ConcurrentLinkedDeque<>();
  private Set<ProcessHandle> processesBefore = Set.of();
  private List<Path> filesBefore = List.of();

  public Lab() {
    if (!Files.exists(FOLDER.resolve("node4.pid"))) {
      throw new IllegalStateException("This test needs the lab: use ./build test system-tests");
    }
  }

  /** Runs a shell script as root on a host, without the network, and returns what it printed. */
  public String on(String host, String script) {
    return Command.run("nsenter", "-t", pid(host), "-m", "-u", "-i", "-n", "sh", "-ec", script)
        .succeeded()
        .out()
        .strip();
  }

  /** Runs a script on a host now, and another when the test is over. */
  public void change(String host, String script, String undoScript) {
    on(host, script);
    afterTest(() -> on(host, undoScript));
  }

  /** Puts one nftables rule, such as "iifname ib0 drop", on a host's input for this test. */
  public void firewall(String host, String rule) {
    change(
        host,
        "nft 'table inet lab { chain input { type filter hook input priority 0; %s; }; }'"
            .formatted(rule),
        "nft delete table inet lab");
  }

  /** Runs an action when the test is over, before leftovers are looked for; last added first. */
  public void afterTest(Runnable action) {
    undo.push(action);
  }

  /** Where a host's file can be read and written from here. */
  public Path file(String host, String absolutePath) {
    return Path.of("/proc", pid(host), "root", absolutePath);
  }

  /** The bytes that an interface of a host has sent so far. */
  public long sentBytes(String host, String nic) {
    return Long.parseLong(on(host, "cat /sys/class/net/" + nic + "/statistics/tx_bytes"));
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    processesBefore = ProcessHandle.allProcesses().collect(Collectors.toSet());
    filesBefore = scratchFiles();
  }

  @Override
  public void afterEach(ExtensionContext context) {
    while (!undo.isEmpty()) undo.pop().run();
    try {
      assertNothingLeft();
    } finally {
      // The lab has its own process ids, so these all descend from the test.
      newProcesses().forEach(ProcessHandle::destroyForcibly);
    }
  }

  /** Waits for every process that the test caused to end, and for its temporary files to go. */
  public void assertNothingLeft() {
    await()
        .pollDelay(Duration.ZERO)
        .atMost(Duration.ofSeconds(20))
        .untilAsserted(() -> {
          assertThat(newProcesses().map(p -> p.info().toString())).as("processes").isEmpty();
          assertThat(scratchFiles()).as("temporary files").isSubsetOf(filesBefore);
        });
  }

  private Stream<ProcessHandle> newProcesses() {
    return ProcessHandle.allProcesses().filter(process -> !processesBefore.contains(process));
  }

  private List<Path> scratchFiles() {
    List<Path> folders = new ArrayList<>(List.of(Path.of("/dev/shm")));
    for (String node : NODES) folders.addAll(List.of(file(node, "/dev/shm"), file(node, "/tmp")));
    return folders.stream()
        .flatMap(folder -> Stream.of(folder.toFile().listFiles()))
        // Any JVM makes this folder.
        .filter(file -> !file.getName().startsWith("hsperfdata_"))
        .map(File::toPath)
        .toList();
  }

  private static String pid(String host) {
    try {
      return Files.readString(FOLDER.resolve(host + ".pid")).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
