package muster.runtime.control;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import muster.runtime.control.Frame.Kind;
import org.jspecify.annotations.Nullable;

/** The job of a rank that an agent started. */
final class LaunchedJob implements JobControl {
  private final AgentLine agent;
  private final RankSetup setup;
  private final ReentrantLock reading = new ReentrantLock();
  private final AtomicBoolean askedWhere = new AtomicBoolean();
  private final Queue<Frame> answers = new ArrayDeque<>();
  private final Queue<byte[]> letters = new ConcurrentLinkedQueue<>();
  private final AtomicInteger questions = new AtomicInteger();
  private final Map<Integer, Reply> replies = new ConcurrentHashMap<>();

  private LaunchedJob(AgentLine agent, RankSetup setup) {
    this.agent = agent;
    this.setup = setup;
  }

  /** Claims the rank's place; null if another process has it. */
  static @Nullable LaunchedJob join(AgentLine agent, int rank) throws IOException {
    agent.send(new Frame(Kind.HELLO, rank));
    Frame answer = agent.receive();
    if (answer.kind() == Kind.TAKEN) {
      agent.close();
      return null;
    }
    Runtime.getRuntime().addShutdownHook(new Farewell(agent));
    agent.watch();
    return new LaunchedJob(agent, RankSetup.read(answer));
  }

  @Override
  public RankSetup setup() {
    return setup;
  }

  @Override
  public List<byte[]> exchangeCards(byte[] card) {
    agent.send(new Frame(Kind.CARD, setup.rank(), card));
    FieldReader table = nextAnswer().fields();
    List<byte[]> cards = new ArrayList<>(setup.size());
    while (cards.size() < setup.size()) cards.add(table.bytes());
    return cards;
  }

  @Override
  public void post(int peer, byte[] letter) {
    agent.send(
        new Frame(
            Kind.LETTER, setup.rank(), new FieldWriter().number(peer).bytes(letter).toBytes()));
  }

  @Override
  public byte @Nullable [] nextLetter() {
    if (letters.isEmpty()) sortWhatHasCome();
    return letters.poll();
  }

  @Override
  public Supplier<@Nullable Reply> ask(Question question) {
    int number = questions.incrementAndGet();
    report(Kind.QUESTION, question.writeTo(new FieldWriter().number(number)).toBytes());
    return () -> {
      sortWhatHasCome();
      return replies.remove(number);
    };
  }

  @Override
  public boolean isAskedWhere() {
    sortWhatHasCome();
    return askedWhere.getAndSet(false);
  }

  @Override
  public void report(Kind kind, byte[] body) {
    agent.send(new Frame(kind, setup.rank(), body));
  }

  /** A thread that holds the line already does the sorting itself. */
  private void sortWhatHasCome() {
    if (!reading.tryLock()) return;
    try {
      while (agent.hasInput()) sortNextFrame();
    } finally {
      reading.unlock();
    }
  }

  private Frame nextAnswer() {
    reading.lock();
    try {
      while (answers.isEmpty()) sortNextFrame();
      return answers.remove();
    } finally {
      reading.unlock();
    }
  }

  private void sortNextFrame() {
    Frame frame = agent.receive();
    switch (frame.kind()) {
      case LETTER -> letters.add(frame.body());
      case REPLY -> {
        FieldReader fields = frame.fields();
        replies.put(fields.number(), new Reply(fields.flag(), fields.text()));
      }
      case WHERE -> askedWhere.set(true);
      default -> answers.add(frame);
    }
  }

  @Override
  public void initialized() {
    agent.send(new Frame(Kind.INITIALIZED, setup.rank()));
  }

  @Override
  public void finalizeAndWait() {
    agent.send(new Frame(Kind.FINALIZE, setup.rank()));
    nextAnswer();
  }

  @Override
  public void warn(String id, String message) {
    byte[] body = new FieldWriter().text(id).text(message).toBytes();
    agent.send(new Frame(Kind.WARNING, setup.rank(), body));
  }

  /**
   * The rank then waits for the agent to end it. Its connections stay up meanwhile, so peers that
   * are about to fail in the same way report that, and not the loss of this rank.
   */
  @Override
  public void abort(Abort abort) {
    agent.send(abort.toFrame(setup.rank()));
    System.out.flush();
    System.err.flush();
    agent.pulseForever();
  }
}
