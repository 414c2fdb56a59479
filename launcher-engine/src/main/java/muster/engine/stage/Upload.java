package muster.engine.stage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import muster.engine.check.FindingException;
import muster.engine.host.Exchange;
import muster.engine.host.HostFindings;
import muster.engine.host.HostShell;
import muster.engine.host.ShellProcess;
import org.apache.commons.io.input.ProxyInputStream;

/** Sends one host what it lacks, to receive.sh. */
final class Upload {
  private static final int JAVA_DOES_NOT_RUN = 3;
  private static final int NOT_FOUND = 127;
  private static final int REPORTS = 100;
  private static final int BUFFER_BYTES = 64 << 10;

  private final HostShell shell;
  private final String host;
  private final Probe probe;
  private final StagingListener listener;
  private final long totalBytes;
  private long sentBytes;
  private long reportedStep = -1;

  Upload(HostShell shell, String host, Probe probe, StagingListener listener, long totalBytes) {
    this.shell = shell;
    this.host = host;
    this.probe = probe;
    this.listener = listener;
    this.totalBytes = totalBytes;
  }

  void files(Map<Entry, Tree> trees) throws IOException, InterruptedException {
    receive(
        "plain",
        "",
        trees.keySet(),
        stdin -> {
          Archive archive = new Archive(stdin);
          for (Map.Entry<Entry, Tree> tree : trees.entrySet()) {
            String name = tree.getKey().name();
            archive.add(tree.getKey(), tree.getValue(), count -> advance(name, count));
          }
          archive.finish();
        });
  }

  void runtime(JavaRuntime runtime, Path archive) throws IOException, InterruptedException {
    boolean hasGzip = probe.fact("gzip").isPresent();
    try (InputStream packed = counted(Files.newInputStream(archive));
        InputStream sent = hasGzip ? packed : new GZIPInputStream(packed, BUFFER_BYTES)) {
      receive(
          hasGzip ? "gzip" : "plain",
          runtime.executable(),
          List.of(runtime.entry()),
          sent::transferTo);
    }
  }

  static FindingException cannotWrite(String host, String cache, Exchange failed) {
    String elsewhere = "set XDG_CACHE_HOME there to a folder of your own with room";
    if (failed.err().matches("(?is).*(no space left|quota exceeded|wrote only).*")) {
      return HostFindings.error(
          "disk-full",
          host,
          "ran out of space or quota in " + cache,
          "free some space (that folder may be deleted when no job runs), or " + elsewhere);
    }
    if (failed.err().matches("(?s).*tar: (command )?not found.*") || failed.status() == NOT_FOUND) {
      return HostFindings.error(
          "no-tar", host, "cannot unpack files without tar", "install tar there");
    }
    return HostFindings.error(
        "staging-failed",
        host,
        ("cannot store files in " + cache + "\n" + failed.complaint()).strip(),
        "make that folder writable, or " + elsewhere);
  }

  private void receive(String packing, String java, Collection<Entry> entries, Exchange.Input input)
      throws IOException, InterruptedException {
    String nonce = Scripts.nonce();
    List<String> arguments = new ArrayList<>(List.of(probe.cache(), nonce, packing, java));
    entries.forEach(entry -> arguments.add(entry.hash()));
    Exchange receiver = Exchange.feed(shell, Scripts.command("receive.sh", arguments), input);
    if (receiver.status() == 0) return;
    if (receiver.status() == ShellProcess.LOST) throw new IOException("the connection was lost");
    if (receiver.status() != JAVA_DOES_NOT_RUN) throw cannotWrite(host, probe.cache(), receiver);
    throw HostFindings.error(
        "no-java",
        host,
        "cannot run the Java that Muster sent, and no Java 25 was found there\n"
            + receiver.complaint().replace("part-" + nonce + "/", ""),
        JavaRuntime.INSTALL_JAVA);
  }

  private InputStream counted(InputStream archive) {
    return new ProxyInputStream(archive) {
      @Override
      protected void afterRead(int count) {
        advance(JavaRuntime.LABEL, Math.max(0, count));
      }
    };
  }

  private void advance(String what, long count) {
    sentBytes += count;
    long step = sentBytes * REPORTS / Math.max(1, totalBytes);
    if (step == reportedStep) return;
    reportedStep = step;
    listener.progress(what, sentBytes, totalBytes);
  }
}
