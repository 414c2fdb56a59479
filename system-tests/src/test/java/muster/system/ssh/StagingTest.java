package muster.system.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import muster.engine.Installation;
import muster.engine.check.Finding;
import muster.engine.cluster.Login;
import muster.engine.host.HostShell;
import muster.engine.stage.StagedHost;
import muster.engine.stage.Stager;
import muster.engine.stage.StagingListener;
import muster.engine.text.ShellWords;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagingTest extends SshFixture {
  private static final String SCRATCH = "/tmp/staging";

  private static final String CACHE = SCRATCH + "/cache/muster/staged";
  private static final StagingListener QUIET = (_, _, _) -> {};

  @TempDir Path folder;
  private final List<String> completed = new CopyOnWriteArrayList<>();

  /** A release file is all that staging reads, so most tests do without a real Java. */
  @BeforeEach
  void giveTheNodeACacheAndAJava() {
    lab.change(
        "node1",
        """
        mkdir -p %1$s/bin %1$s/jdk/bin; cd %1$s
        echo 'JAVA_VERSION="25.0.1"' >jdk/release; echo 'exit 9' >jdk/bin/java; chmod +x jdk/bin/java
        echo 'export XDG_CACHE_HOME=%1$s/cache JAVA_HOME=%1$s/jdk PATH=%1$s/bin:$PATH' >~/.bashrc
        """
            .formatted(SCRATCH),
        "rm -r ~/.bashrc " + SCRATCH);
  }

  @Test
  void aFolderKeepsItsNamesLinksAndExecutableBitsAndIsPrivate() throws Exception {
    Path tree = Files.createDirectories(folder.resolve("it's a $tree/empty")).getParent();
    String longName = "-" + "long name ".repeat(20);
    Files.writeString(tree.resolve(longName), "data");
    Files.createSymbolicLink(
        tree.resolve("link"), Files.writeString(folder.resolve("outside"), "far"));
    Files.writeString(tree.resolve("run"), "echo ran").toFile().setExecutable(true);

    String there = stage("node1", tree).pathOnHost().get(tree);
    assertThat(there).startsWith(CACHE).endsWith("/it's a $tree");
    assertThat(lab.file("node1", there + "/" + longName)).hasContent("data");
    assertThat(
            lab.on(
                "node1",
                "cd " + ShellWords.quote(there) + "; ./run; cat link; test -d empty -a ! -x link"))
        .isEqualTo("ran\nfar");
    assertThat(lab.on("node1", "find " + CACHE + " -perm /077")).isEmpty();
  }

  @Test
  void eachContentIsSentOnceAndAChangeOrALossAgain() throws Exception {
    Path jar = Files.writeString(folder.resolve("app.jar"), "one");
    String first = stage("node1", jar).pathOnHost().get(jar);
    Files.writeString(jar, "one");
    assertThat(stage("node1", jar).pathOnHost()).containsValue(first);
    assertThat(completed).containsExactly("node1 app.jar");

    Files.delete(lab.file("node1", first));
    stage("node1", jar);
    Files.writeString(jar, "two");
    assertThat(lab.file("node1", stage("node1", jar).pathOnHost().get(jar))).hasContent("two");
    assertThat(lab.file("node1", first)).hasContent("one");
  }

  @Test
  void hostsThatShareAHomeAreSentOneCopy() throws Exception {
    Path jar = largeFile();
    Stager stager = new Stager(Installation.current());
    stage("node1");
    atOnce(
        List.of("node1", "10.1.0.1", "192.168.1.1"),
        host -> stager.prepare(connect(host), host, Login.DEFAULT, List.of(jar), noting(host)));
    assertThat(completed).hasSize(1);
  }

  @Test
  void severalJobsMayStageTheSameContentAtOnce() throws Exception {
    Path jar = largeFile();
    for (StagedHost staged : atOnce(List.of("node1", "node1", "node1"), host -> stage(host, jar))) {
      assertThat(Files.mismatch(lab.file("node1", staged.pathOnHost().get(jar)), jar))
          .isEqualTo(-1);
    }
    assertThat(cached()).hasSize(1);
  }

  @Test
  void aCutOrCancelledTransferLeavesNothing() throws Exception {
    Path jar = largeFile();
    HostShell shell = connect("node1");
    Finding cut =
        failureOf(() ->
            prepare(
                shell,
                jar,
                (_, sent, total) -> {
                  if (sent > total / 2) shell.close();
                }));
    assertThat(cut.message()).isEqualTo("node1 could not be made ready: the connection was lost");
    await().until(() -> cached().isEmpty());

    Thread caller = Thread.currentThread();
    StagingListener cancel =
        (_, sent, total) -> {
          if (sent > total / 2 && completed.isEmpty() && completed.add("half")) caller.interrupt();
        };
    assertThatThrownBy(() -> prepare(connect("node1"), jar, cancel))
        .isInstanceOf(InterruptedException.class);
    await().until(() -> cached().isEmpty());
  }

  @Test
  void aFileThatChangesOnTheWayIsNotCached() throws Exception {
    Path jar = largeFile();
    HostShell shell = connect("node1");
    assertThat(
            failureOf(() -> prepare(shell, jar, (_, _, _) -> jar.toFile().setLastModified(0)))
                .message())
        .contains("changed while it was being sent");
    await().until(() -> cached().isEmpty());
  }

  @Test
  void aFullDiskIsNamed() throws Exception {
    mountCache("size=1m");
    Path jar = largeFile();
    assertThat(failureOf(() -> stage("node1", jar)).text())
        .startsWith("error[disk-full]: node1 ran out of space or quota in " + CACHE);
    assertThat(cached()).isEmpty();
  }

  @Test
  void whatIsLongUnusedGoesWhenSomethingNewComes() throws Exception {
    Path used = Files.writeString(folder.resolve("used"), "");
    Path unused = Files.writeString(folder.resolve("unused"), "");
    StagedHost staged = stage("node1", used, unused);
    lab.on(
        "node1",
        "cd "
            + CACHE
            + "; mkdir part-old; touch -d '40 days ago' */used part-old; mkdir part-busy");

    stage("node1", used, Files.writeString(folder.resolve("new"), ""));
    assertThat(lab.file("node1", staged.pathOnHost().get(used))).exists();
    assertThat(lab.file("node1", staged.pathOnHost().get(unused))).doesNotExist();
    assertThat(cached()).hasSize(3).contains("part-busy");
  }

  @Test
  void aJavaOnThePathIsTakenOverAnOlderJavaHome() throws Exception {
    assertThat(stage("node1").java()).isEqualTo(SCRATCH + "/jdk/bin/java");
    lab.on(
        "node1",
        "cd %s; cp -r jdk new; sed -i s/25/17/ jdk/release; ln -s ../new/bin/java bin/java"
            .formatted(SCRATCH));
    assertThat(stage("node1").java()).isEqualTo(SCRATCH + "/bin/java");

    assertThat(withJava(SCRATCH + "/new").java()).isEqualTo(SCRATCH + "/new/bin/java");
    assertThat(failureOf(() -> withJava(SCRATCH + "/jdk/bin/java")).message())
        .endsWith("is Java 17");
    assertThat(failureOf(() -> withJava("~/none")).message())
        .endsWith("~/none is not a Java there");
  }

  @Test
  void aHostWithoutJavaIsSentOneThatWorksEvenWithoutGzip() throws Exception {
    lab.on("node1", "rm -r " + SCRATCH + "/jdk");
    allowOnly("tar mkdir chmod uname getconf find mv rm ls");
    String java = stage("node1").java();
    assertThat(stage("node1").java()).isEqualTo(java).startsWith(CACHE);
    assertThat(completed).containsExactly("node1 Java runtime");
    assertThat(lab.on("node1", java + " -Xshare:on --list-modules"))
        .contains("java.sql@25", "jdk.compiler@25", "jdk.unsupported@25");
  }

  @Test
  void aHostThatCannotRunOurJavaIsToldWhatToInstallAndSentNothing() throws Exception {
    lab.on("node1", "rm -r " + SCRATCH + "/jdk");
    assertNoJavaWith("uname", "echo Linux s390x", "not Linux on s390x");
    assertNoJavaWith("getconf", "echo glibc 2.12", "needs glibc 2.17 or later, not glibc 2.12");
    imitate("ldd", "echo musl libc >&2; exit 1");
    assertNoJavaWith("getconf", "exit 1", "needs glibc, not musl");
    mountCache("noexec");
    assertNoJavaWith("ldd", "exit 1", "mounted noexec");
    assertThat(completed).isEmpty();
  }

  @Test
  void aJavaThatFailsItsTrialIsNotKept() {
    lab.on(
        "node1", "rm -r " + SCRATCH + "/jdk; echo export JAVA_TOOL_OPTIONS=-Xbroken >>~/.bashrc");
    assertThat(failureOf(() -> stage("node1")).message())
        .contains("cannot run the Java that Muster sent", "-Xbroken");
    assertThat(cached()).isEmpty();
  }

  @Test
  void aHostWithoutTarOrAWritableCacheIsToldSo() throws Exception {
    Path jar = largeFile();
    allowOnly("sh mkdir chmod uname rm");
    assertThat(failureOf(() -> stage("node1", jar)).id()).isEqualTo("no-tar");
    mountCache("ro");
    assertThat(failureOf(() -> stage("node1", jar)).text())
        .contains("cannot store files in " + CACHE, "Read-only", "XDG_CACHE_HOME");
  }

  private void allowOnly(String tools) {
    lab.on(
        "node1",
        "cd %s; for tool in %s; do ln -s $(command -v $tool) bin; done; echo PATH=$PWD/bin >>~/.bashrc"
            .formatted(SCRATCH, tools));
  }

  private void assertNoJavaWith(String tool, String script, String reason) {
    imitate(tool, script);
    assertThat(failureOf(() -> stage("node1")).text())
        .startsWith("error[no-java]: node1 cannot run")
        .contains(reason, "install Java 25");
    lab.on("node1", "rm " + SCRATCH + "/bin/" + tool);
  }

  private void imitate(String tool, String script) {
    lab.on("node1", "cd %s/bin; echo '%s' >%s; chmod +x %<s".formatted(SCRATCH, script, tool));
  }

  private void mountCache(String options) {
    lab.change(
        "node1",
        "mkdir -p %s/cache; mount -t tmpfs -o %s tmpfs %1$s/cache".formatted(SCRATCH, options),
        "umount -l " + SCRATCH + "/cache");
  }

  private StagedHost stage(String host, Path... paths) throws InterruptedException {
    return new Stager(Installation.current())
        .prepare(connect(host), host, Login.DEFAULT, List.of(paths), noting(host));
  }

  private StagedHost withJava(String java) throws InterruptedException {
    Login login = new Login(null, null, null, null, null, java);
    return new Stager(Installation.current())
        .prepare(connect("node1"), "node1", login, List.of(), QUIET);
  }

  private static void prepare(HostShell shell, Path path, StagingListener listener)
      throws InterruptedException {
    new Stager(Installation.current())
        .prepare(shell, "node1", Login.DEFAULT, List.of(path), listener);
  }

  private StagingListener noting(String host) {
    return (what, sent, total) -> {
      if (sent == total && total > 0) completed.add(host + " " + what);
    };
  }

  private List<String> cached() {
    return lab.on("node1", "ls " + CACHE).lines().filter(name -> !name.equals("id")).toList();
  }

  private Path largeFile() throws IOException {
    return Files.write(folder.resolve("large.jar"), new byte[16 << 20]);
  }
}
