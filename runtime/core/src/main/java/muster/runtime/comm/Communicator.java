package muster.runtime.comm;

import java.util.Arrays;
import muster.runtime.MpiError;
import muster.runtime.collective.Exchange;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.message.Members;
import muster.runtime.message.Messenger;
import org.jspecify.annotations.Nullable;

/** A group of ranks with two contexts of its own: one for messages, the next for collectives. */
public final class Communicator {
  /** As a colour, asks for no communicator. As a result, says that there is none. */
  public static final int UNDEFINED = -32_766;

  private final Workspace workspace;
  private final Members members;
  private final int context;
  private final PointToPoint messages;
  private final Movements movements;
  private final Reductions reductions;

  /** A predefined communicator. Every rank makes them in the same order. */
  public Communicator(Workspace workspace, Members members) {
    this(workspace, members, workspace.unusedContext());
    workspace.claim(context);
  }

  private Communicator(Workspace workspace, Members members, int context) {
    this.workspace = workspace;
    this.members = members;
    this.context = context;

    messages = new PointToPoint(workspace, members, context);
    movements = new Movements(workspace, this);
    reductions = new Reductions(workspace, this);
  }

  public int rank() {
    return members.rank();
  }

  public int size() {
    return members.size();
  }

  public PointToPoint messages() {
    return messages;
  }

  public Movements movements() {
    return movements;
  }

  public Reductions reductions() {
    return reductions;
  }

  public Communicator duplicate() {
    return new Communicator(workspace, members, agreeOnContext());
  }

  /** The ranks of this one's colour, ordered by key; null for the colour UNDEFINED. */
  public @Nullable Communicator split(int colour, int key) {
    if (colour < 0 && colour != UNDEFINED) {
      throw new MpiError(MpiError.Kind.ARG, "the colour " + colour + " is negative");
    }
    int[] choices = new int[2 * size()];
    movements.allGather(
        new int[] {colour, key},
        2,
        ElementType.INT,
        choices,
        movements.receiving(2, ElementType.INT));
    int newContext = agreeOnContext();
    if (colour == UNDEFINED) return null;
    long[] keyThenRank = new long[size()];
    int count = 0;
    for (int rank = 0; rank < size(); rank++) {
      if (choices[2 * rank] == colour) {
        keyThenRank[count++] = (long) choices[2 * rank + 1] << Integer.SIZE | rank;
      }
    }
    Arrays.sort(keyThenRank, 0, count);
    int[] jobRanks = new int[count];
    int newRank = 0;
    for (int i = 0; i < count; i++) {
      jobRanks[i] = members.jobRank((int) keyThenRank[i]);
      if ((int) keyThenRank[i] == rank()) newRank = i;
    }
    return new Communicator(workspace, new Members(jobRanks, newRank), newContext);
  }

  private int agreeOnContext() {
    int agreed; // Another thread may be making a communicator too, and claim the context first on
    // some rank.
    do {
      agreed = highestOfAll(workspace.unusedContext());
    } while (highestOfAll(workspace.claim(agreed) ? 0 : 1) > 0);
    if (agreed >= Messenger.CONTEXTS) {
      throw new MpiError(
          MpiError.Kind.OTHER,
          "a job can make at most "
              + Messenger.CONTEXTS / Workspace.CONTEXTS_EACH
              + " communicators");
    }
    return agreed;
  }

  private int highestOfAll(int own) {
    int[] value = {own};
    reductions.allReduce(null, value, 1, ElementType.INT, BuiltIn.MAX);
    return value[0];
  }

  @SuppressWarnings("EnumOrdinal") // Every rank of a job runs the same build.
  Exchange begin(CollectiveKind kind) {
    return workspace.scratch().exchange.begin(members, context + 1, kind.ordinal());
  }

  /** Checks a root argument, and returns whether it is this rank. */
  public boolean isRoot(int root) {
    if (root < 0 || root >= size()) {
      throw new MpiError(
          MpiError.Kind.ROOT, "the root is " + root + ", but the ranks are 0 to " + (size() - 1));
    }
    return root == rank();
  }
}
