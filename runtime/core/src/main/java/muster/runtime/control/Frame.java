package muster.runtime.control;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * One message between a rank and its agent, or between an agent and the launcher. The launcher
 * sends the jars of both, so all three always speak the same version.
 *
 * <pre>
 *   | kind: 1 byte | rank: 4 | length: 4 | body: length bytes |
 * </pre>
 */
public final class Frame {
  /** In place of a rank, where a frame concerns the whole host. */
  public static final int HOST = -1;

  private static final int HEADER_BYTES = 9;
  private static final int MAX_BODY_BYTES = 1 << 30;
  private static final List<Kind> KINDS = List.of(Kind.values());

  /** What a frame says, and what its body holds. */
  public enum Kind {
    /** Launcher to agent: a {@code HostJob} to check. */
    JOB,
    /** Agent to launcher: the job can start here; which process the agent is. */
    READY,
    /** Launcher to agent: an {@code Opening}. Back: {@code StationFacts}. */
    STATION,
    /** Launcher to agent: connections to try. Back: what came of each. */
    CALLS,
    /** Launcher to agent: every host is ready. It holds the end of the {@link RankSetup}. */
    START,
    /** Rank to agent, claiming its place; agent to launcher, once the rank's program runs. */
    HELLO,
    /** Agent to rank: the {@link RankSetup}. */
    SETUP,
    /** Agent to a process that claims the place of a rank that is still there. */
    TAKEN,
    /** From a rank: how to reach it. */
    CARD,
    /** To all ranks: each one's card. */
    CARDS,
    /** From a rank: the addressee, then a letter. To a rank: the letter. */
    LETTER,
    /** From a rank: a number of its choice, then a {@link Question}. */
    QUESTION,
    /** To a rank: that number, then the {@link Reply}. */
    REPLY,
    /** Either way: bytes between a rank's JVM and its debugger, or their end if empty. */
    DEBUG,
    /** From a rank: it is through MPI.Init. */
    INITIALIZED,
    /** From a rank: what it is doing, and its totals. */
    ACTIVITY,
    /** From a rank: it is blocked. */
    STALL,
    /** To all ranks: say where you are. */
    WHERE,
    /** From a rank: the answer. */
    POSITION,
    /** From a rank: it waits in MPI.Finalize. */
    FINALIZE,
    /** To all ranks: all have reached MPI.Finalize. */
    RELEASE,
    /** From a rank or host: an id and a message. */
    WARNING,
    /** From a rank or host: an {@link Abort}. */
    ABORT,
    /** Rank to agent: it exits by its own will, and from where. */
    LEAVING,
    /** Rank to agent: fails to be written once the agent is gone. Otherwise a {@link Heartbeat}. */
    PULSE,
    /** Agent to launcher: the time, then bytes that a rank wrote. */
    STDOUT,
    STDERR,
    /** Launcher to agent: how many more bytes of output it may send. */
    CREDIT,
    /** Launcher to agent: input for rank 0, or its end if empty. */
    STDIN,
    /** Agent to launcher: rank 0 has taken one frame of input. */
    STDIN_TAKEN,
    /** Agent to launcher: a {@link RankExit}. */
    EXITED,
    /** Launcher to agent: end whatever still runs. */
    END,
    /** Agent to launcher: nothing is left, and all output has been sent. */
    DONE
  }

  private final Kind kind;
  private final int rank;
  private final byte[] body;

  public Frame(Kind kind, int rank, byte[] body) {
    this.kind = kind;
    this.rank = rank;
    this.body = body;
  }

  public Frame(Kind kind, int rank) {
    this(kind, rank, new byte[0]);
  }

  /** Reads the next frame, or throws {@link EOFException} if the other side has gone. */
  public static Frame read(InputStream in) throws IOException {
    ByteBuffer header = ByteBuffer.wrap(readFully(in, HEADER_BYTES));
    int kind = header.get() & 0xFF;
    int rank = header.getInt();
    int length = header.getInt();
    if (kind >= KINDS.size() || length < 0 || length > MAX_BODY_BYTES) {
      throw new IOException("something else wrote to the control channel");
    }
    return new Frame(KINDS.get(kind), rank, readFully(in, length));
  }

  private static byte[] readFully(InputStream in, int length) throws IOException {
    byte[] bytes = new byte[length];
    if (in.readNBytes(bytes, 0, length) < length) throw new EOFException();
    return bytes;
  }

  /** Writes and flushes. The caller keeps other writers out. */
  public void write(OutputStream out) throws IOException {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
    out.write(header.put((byte) KINDS.indexOf(kind)).putInt(rank).putInt(body.length).array());
    out.write(body);
    out.flush();
  }

  public Kind kind() {
    return kind;
  }

  public int rank() {
    return rank;
  }

  public byte[] body() {
    return body;
  }

  public FieldReader fields() {
    return new FieldReader(body);
  }
}
