package muster.runtime.control;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The job of a program started with plain {@code java}: one rank and no launcher. */
final class SoloJob implements JobControl {
  private final RankSetup setup =
      new RankSetup(0, List.of("localhost"), UUID.randomUUID().toString(), Map.of());

  private @Nullable ServiceNames names;

  @Override
  public RankSetup setup() {
    return setup;
  }

  @Override
  public List<byte[]> exchangeCards(byte[] card) {
    return List.of(card);
  }

  @Override
  public void post(int peer, byte[] letter) {
    throw new IllegalArgumentException("there is no rank " + peer);
  }

  @Override
  public byte @Nullable [] nextLetter() {
    return null;
  }

  @Override
  public void initialized() {}

  @Override
  public synchronized void finalizeAndWait() {
    if (names != null) names.close();
  }

  @Override
  public synchronized Supplier<@Nullable Reply> ask(Question question) {
    if (names == null) names = new ServiceNames(UserFolders.state());
    Reply reply = names.answer(question);
    return () -> reply;
  }

  @Override
  public void report(Frame.Kind kind, byte[] body) {}

  @Override
  public boolean isAskedWhere() {
    return false;
  }

  @Override
  public void warn(String id, String message) {
    System.err.println("warning[" + id + "]: " + message);
  }

  @Override
  public void abort(Abort abort) {
    System.out.flush();
    System.err.println("error[" + abort.id() + "]: " + abort.message());
    if (!abort.fix().isEmpty()) System.err.println("  fix: " + abort.fix());
    Runtime.getRuntime().halt(abort.exitStatus());
  }
}
