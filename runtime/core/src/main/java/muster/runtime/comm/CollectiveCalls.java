package muster.runtime.comm;

import muster.runtime.MpiError;
import muster.runtime.collective.CollectiveKind;
import muster.runtime.collective.Exchange;
import muster.runtime.collective.Plan;
import muster.runtime.collective.Schedule;
import muster.runtime.collective.Selection;
import muster.runtime.collective.Team;
import muster.runtime.message.Members;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import org.jspecify.annotations.Nullable;

/** Begins and ends one communicator's collective calls. */
final class CollectiveCalls {
  final Workspace workspace;
  final Communicator comm;
  private @Nullable Plan plan;
  private long scheduled;

  /** A rank's part in a call with a root. */
  enum Role {
    ROOT,
    MEMBER,
    /** In the root's group of an intercommunicator, but not the root. */
    NONE
  }

  CollectiveCalls(Workspace workspace, Communicator comm) {
    this.workspace = workspace;
    this.comm = comm;
  }

  Exchange begin(CollectiveKind kind, boolean blocks) {
    if (plan == null) plan = plan();
    Exchange x =
        blocks
            ? workspace.scratch().exchange
            : new Schedule(workspace.messenger, workspace.reducerOfTasks);
    return x.begin(plan, blocks ? kind.tag() : kind.tag(scheduled));
  }

  /** Returns the request of a non-blocking call. One that was refused takes no tag. */
  @Nullable Pending end(Exchange x) {
    Scratch scratch = workspace.scratch();
    scratch.sent.close();
    scratch.received.close();
    if (x instanceof Schedule schedule) {
      scheduled++;
      return new Running(workspace.messenger, schedule).start();
    }
    scratch.exchange.end();
    return null;
  }

  /** Made at the first call, since many a communicator never has one. */
  private Plan plan() {
    int[] jobRanks = jobRanks(comm.members());
    String[] hosts = new String[jobRanks.length];
    for (int i = 0; i < hosts.length; i++) hosts[i] = workspace.messenger.hostOf(jobRanks[i]);
    Members others = comm.remote();
    return new Plan(
        Team.of(jobRanks, comm.rank(), hosts),
        Team.remote(others == null ? new int[0] : jobRanks(others)),
        Selection.of(workspace.parameters, comm.labels().hints().toMap()),
        comm.context() + 1);
  }

  private static int[] jobRanks(Members members) {
    int[] jobRanks = new int[members.size()];
    for (int i = 0; i < jobRanks.length; i++) jobRanks[i] = members.jobRank(i);
    return jobRanks;
  }

  /** How many ranks have a share in a buffer: on an intercommunicator, the other group's. */
  int peers() {
    Members others = comm.remote();
    return others == null ? comm.size() : others.size();
  }

  /** Checks a root argument. */
  Role role(int root) {
    if (root >= 0 && root < peers()) {
      return root == comm.rank() && !comm.isInter() ? Role.ROOT : Role.MEMBER;
    }
    if (comm.isInter() && root == Movements.ROOT) return Role.ROOT;
    if (comm.isInter() && root == PointToPoint.PROC_NULL) return Role.NONE;
    throw new MpiError(
        MpiError.Kind.ROOT,
        "the root is "
            + root
            + (comm.isInter()
                ? ", but it must be MPI.ROOT, MPI.PROC_NULL or a remote rank from 0 to "
                : ", but the ranks are 0 to ")
            + (peers() - 1));
  }

  private static final class Running extends PendingTask {
    private final Schedule schedule;

    Running(Messenger messenger, Schedule schedule) {
      super(messenger);
      this.schedule = schedule;
    }

    @Override
    protected boolean step() {
      boolean moved = schedule.advance();
      if (schedule.isFinished()) finish();
      return moved;
    }

    @Override
    public Outstanding subject() {
      return schedule.subject();
    }
  }
}
