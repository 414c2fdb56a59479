package muster.runtime.comm;

import java.util.Objects;
import muster.runtime.attribute.Keyvals;
import muster.runtime.attribute.Labels;
import org.jspecify.annotations.Nullable;

/** A duplicate that is being made. It inherits what its original had when that began. */
public final class Duplication extends PendingTask {
  private final Workspace workspace;
  private final Shape shape;
  private final Ballot ballot;
  private final Labels labels = new Labels(Keyvals.COMM);
  private @Nullable Communicator copy;

  Duplication(Workspace workspace, Shape shape, Labels original, Ballot ballot) {
    super(workspace.messenger);
    this.workspace = workspace;
    this.shape = shape;
    this.ballot = ballot;
    labels.copyFrom(original);
  }

  @Override
  protected boolean step() {
    long before = ballot.steps();
    if (ballot.advance() != null) return ballot.steps() > before;
    copy = new Communicator(workspace, shape, ballot.await());
    copy.labels().copyFrom(labels);
    finish();
    return true;
  }

  /** Waits for it. */
  public Communicator result() {
    await().checked();
    return Objects.requireNonNull(copy);
  }
}
