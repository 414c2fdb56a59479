package muster.engine.launch;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import muster.engine.host.HostFindings;
import muster.engine.host.HostShell;
import muster.engine.host.ShellProcess;
import muster.engine.stage.StagedHost;
import muster.runtime.agent.Agent;
import muster.runtime.agent.Daemons;
import muster.runtime.agent.RuntimeCache;
import muster.runtime.control.Frame;
import muster.runtime.control.RawText;
import org.jspecify.annotations.Nullable;

/** A host's agent, seen from the launcher. */
public final class AgentProcess {
  private static final int MAX_NOISE_BYTES = 4096;

  /** An agent is small and brief, and shares the cores with its ranks. */
  private static final List<String> JVM_OPTIONS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          // Picks the serial collector, yet does not clash with one named in JAVA_TOOL_OPTIONS.
          "-XX:+NeverActAsServerClassMachine",
          "-XX:TieredStopAtLevel=1",
          "-XX:-UsePerfData",
          "-Xms16m",
          "-XX:MaxRAM=2g",
          "--enable-native-access=ALL-UNNAMED",
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr");

  private final HostShell shell;
  private final List<String> command;
  private final ShellProcess process;
  private final InputStream in;
  private final BlockingQueue<Frame> outbox = new LinkedBlockingQueue<>();
  private final ByteArrayOutputStream noise = new ByteArrayOutputStream();
  private final Thread noiseReader;
  private boolean greeted;
  private String identity = "";

  /** {@code staged} is null for this computer. */
  public AgentProcess(HostShell shell, @Nullable StagedHost staged, List<Path> runtimeJars)
      throws IOException {
    this.shell = shell;
    String java = staged == null ? System.getProperty("java.home") + "/bin/java" : staged.java();
    command = new ArrayList<>(List.of(java));
    if (staged == null) {
      String inherited = RuntimeCache.variables(name -> System.getenv().getOrDefault(name, ""));
      command.addAll(RuntimeCache.options(runtimeJars.getFirst(), inherited, 0));
    }
    command.addAll(JVM_OPTIONS);
    command.addAll(
        List.of(
            "-cp",
            String.join(":", HostSession.there(runtimeJars, staged)),
            Agent.class.getName()));
    // In the C locale a JVM cannot open such files.
    if (staged != null && !RawText.isAscii(String.join("", command))) {
      command.addAll(0, List.of("env", "LC_ALL=C.UTF-8"));
    }
    List<String> words = new ArrayList<>(command);
    if (staged != null) words.add(Agent.REMOTE);
    process = shell.start(words);
    in = new BufferedInputStream(process.stdout(), 128 << 10);
    Daemons.start("to-agent", this::writeOutbox);
    noiseReader = Daemons.start("agent-stderr", this::readNoise);
  }

  /** Never blocks, so a host that has stalled holds up no other. */
  public void send(Frame frame) {
    outbox.add(frame);
  }

  public Frame receive() throws IOException {
    if (!greeted) skipToGreeting();
    greeted = true;
    Frame frame = Frame.read(in);
    if (frame.kind() == Frame.Kind.READY) identity = RawText.decode(frame.body());
    return frame;
  }

  /** Waits for the agent's exit, and returns its status. */
  int awaitExit() throws InterruptedException {
    // Lets the writing thread go.
    send(new Frame(Frame.Kind.END, Frame.HOST));
    return process.waitFor();
  }

  public void kill() {
    send(new Frame(Frame.Kind.END, Frame.HOST));
    process.kill();
  }

  /** What the agent's JVM printed outside the protocol. */
  public String lastWords() throws InterruptedException {
    noiseReader.join(Duration.ofSeconds(1));
    return HostFindings.printable(noise.toString(UTF_8)).strip();
  }

  /** Has another agent clear away the processes and files that this one left. */
  void sweep(String jobId) throws IOException, InterruptedException {
    if (!shell.isOpen()) return;
    List<String> words = new ArrayList<>(command);
    words.addAll(List.of(Agent.SWEEP, jobId));
    if (!identity.isEmpty()) words.add(identity);
    shell.start(words).waitFor();
  }

  private void skipToGreeting() throws IOException {
    byte[] greeting = Agent.GREETING.getBytes(US_ASCII);
    ByteArrayOutputStream skipped = new ByteArrayOutputStream();
    for (int matched = 0; matched < greeting.length; ) {
      int next = in.read();
      if (next < 0) {
        noise.writeBytes(skipped.toByteArray());
        throw new EOFException();
      }
      if (skipped.size() < MAX_NOISE_BYTES) skipped.write(next);
      matched = next == greeting[matched] ? matched + 1 : next == greeting[0] ? 1 : 0;
    }
  }

  private void writeOutbox() {
    OutputStream out = process.stdin();
    try {
      Frame frame;
      do {
        frame = outbox.take();
        frame.write(out);
      } while (frame.kind() != Frame.Kind.END);
    } catch (IOException | InterruptedException agentGone) {
      // The reader sees that too, and reports it.
    }
  }

  private void readNoise() {
    try (InputStream stderr = process.stderr()) {
      byte[] chunk = new byte[MAX_NOISE_BYTES];
      for (int count; (count = stderr.read(chunk)) > 0; ) {
        if (noise.size() < MAX_NOISE_BYTES) noise.write(chunk, 0, count);
      }
    } catch (IOException agentGone) {
      // What came before is kept.
    }
  }
}
