package muster.runtime.agent;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import muster.runtime.control.Abort;
import muster.runtime.control.Frame;
import muster.runtime.control.Frame.Kind;
import muster.runtime.control.RawText;
import org.jspecify.annotations.Nullable;

/** Lets this host's ranks join, and relays frames between them and the launcher. */
final class Switchboard {
  private static final Duration LAST_FRAMES = Duration.ofMillis(200);

  private final HostJob job;
  private volatile byte[] setup;
  private final JobFolder folder;
  private final Uplink uplink;
  private final ServerSocketChannel server;
  private final Map<Integer, Line> lines = new ConcurrentHashMap<>();
  private final Map<Integer, String> farewells = new ConcurrentHashMap<>();

  /** Frames queue, in order, since a rank that does not read must not hold up the agent. */
  private record Line(OutputStream out, Thread reader, BlockingQueue<Frame> waiting) {
    void write() {
      try {
        while (true) waiting.take().write(out);
      } catch (IOException | InterruptedException rankGone) {
        // Its exit is reported.
      }
    }
  }

  Switchboard(HostJob job, byte[] setup, JobFolder folder, Uplink uplink) throws IOException {
    this.job = job;
    this.setup = setup;
    this.folder = folder;
    this.uplink = uplink;
    server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    server.bind(UnixDomainSocketAddress.of(socketIn(folder)), job.ranks().size() + 16);
    Daemons.start("accept", this::accept);
  }

  static Path socketIn(JobFolder folder) {
    return folder.file("control");
  }

  synchronized void completeSetup(byte[] end) {
    setup = ByteBuffer.allocate(setup.length + end.length).put(setup).put(end).array();
  }

  /** Passes a frame to the rank that it names, or to all. */
  void deliver(Frame frame) {
    if (frame.rank() == Frame.HOST) {
      for (Line line : lines.values()) line.waiting().add(frame);
      return;
    }
    Line line = lines.get(frame.rank());
    if (line != null) line.waiting().add(frame);
  }

  boolean hasJoined(int rank) {
    return lines.containsKey(rank);
  }

  /** Waits until all that an ended rank said has been passed on. */
  void awaitLastFrames(int rank) throws InterruptedException {
    Line line = lines.get(rank);
    if (line != null) line.reader().join(Duration.ofSeconds(2));
  }

  /** Where the rank called exit, or empty; null unless it left by its own will. */
  @Nullable String farewell(int rank) {
    return farewells.get(rank);
  }

  void close() {
    try {
      server.close();
    } catch (IOException e) {
      // Its file goes with the folder.
    }
    folder.delete();
  }

  private void accept() {
    try {
      while (true) {
        SocketChannel socket = server.accept();
        Daemons.start("line", () -> serve(socket));
      }
    } catch (IOException e) {
      if (!server.isOpen()) return;
      String message = "cannot let its ranks join: " + e.getMessage();
      uplink.send(
          new Abort("cannot-start", 1, message, "raise ulimit -n there").toFrame(Frame.HOST));
    }
  }

  private void serve(SocketChannel socket) {
    try (socket) {
      InputStream in = new BufferedInputStream(Channels.newInputStream(socket));
      Line line =
          new Line(
              Channels.newOutputStream(socket),
              Thread.currentThread(),
              new LinkedBlockingQueue<>());
      int rank = Frame.read(in).rank();
      if (!admit(rank, line)) return;
      Daemons.start("line-out", line::write);
      while (true) {
        Frame frame = Frame.read(in);
        switch (frame.kind()) {
          case PULSE -> {}
          case LEAVING -> farewells.put(rank, RawText.decode(frame.body()));
          default -> uplink.send(new Frame(frame.kind(), rank, frame.body()));
        }
      }
    } catch (IOException | InterruptedException rankGone) {
      // Its exit is reported.
    }
  }

  private boolean admit(int rank, Line line) throws IOException, InterruptedException {
    if (!job.ranks().contains(rank)) return false;
    Line first = lines.putIfAbsent(rank, line);
    if (first == null) {
      // A script's Java program may join at any time, so its folder has to stay.
      if (job.isJava() && lines.size() == job.ranks().size()) close();
      uplink.send(new Frame(Kind.HELLO, rank));
      new Frame(Kind.SETUP, rank, setup).write(line.out());
      return true;
    }
    if (job.isJava() || !first.reader().join(LAST_FRAMES)) {
      new Frame(Kind.TAKEN, rank).write(line.out());
      return false;
    }
    // Left to run alone, it would silently do the whole job's work on every rank.
    String message = "a rank's script started a second MPI program";
    uplink.send(new Abort("second-program", 1, message, "launch each one itself").toFrame(rank));
    return true;
  }
}
