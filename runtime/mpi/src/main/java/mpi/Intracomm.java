package mpi;

import java.util.ArrayList;
import java.util.List;
import muster.runtime.MpiError;
import muster.runtime.control.Question.Command;
import muster.runtime.dynamic.Spawner;
import muster.runtime.topology.Topologies;
import org.jspecify.annotations.Nullable;

/**
 * A communicator within one group of ranks. Unless a method says otherwise, all of them must call
 * one that makes another communicator, and those that it leaves out get a null one.
 */
public class Intracomm extends IntracommScans {
  Intracomm() {}

  @Override
  Intracomm blank() {
    return new Intracomm();
  }

  @Override
  public Intracomm dup() throws MPIException {
    return (Intracomm) super.dup();
  }

  @Override
  public Intracomm dupWithInfo(Info info) throws MPIException {
    return (Intracomm) super.dupWithInfo(info);
  }

  @Override
  public Intracomm iDup() throws MPIException {
    return (Intracomm) super.iDup();
  }

  @Override
  public Intracomm clone() {
    return (Intracomm) super.clone();
  }

  /** The ranks of the same colour, ordered by key. {@link MPI#UNDEFINED} gives a null one. */
  public final Intracomm split(int colour, int key) throws MPIException {
    return child(new Intracomm(), () -> core().split(colour, key));
  }

  /** For {@link Comm#TYPE_SHARED}, the ranks that can share memory, ordered by key. */
  public final Intracomm splitType(int splitType, int key, Info info) throws MPIException {
    return child(new Intracomm(), () -> core().construction().splitByType(splitType, key));
  }

  /** Ranks may name different groups, if those do not overlap. */
  public final Intracomm create(Group group) throws MPIException {
    return child(new Intracomm(), () -> core().construction().create(Group.of(group)));
  }

  /** As {@link #create}, but only the group's members call it. The tag tells threads apart. */
  public final Intracomm createGroup(Group group, int tag) throws MPIException {
    return child(new Intracomm(), () -> core().construction().createAmong(Group.of(group), tag));
  }

  /** A grid in row-major order. Ranks are never reordered. */
  public final CartComm createCart(int[] dims, boolean[] periods, boolean reorder)
      throws MPIException {
    return child(new CartComm(), () -> Topologies.grid(core(), dims, periods));
  }

  /** A graph in which the neighbours of node i end at index[i] in the edges. */
  public final GraphComm createGraph(int[] index, int[] edges, boolean reorder)
      throws MPIException {
    return child(new GraphComm(), () -> Topologies.graph(core(), index, edges));
  }

  /** A graph of which any rank may give any edge: from each source go as many as its degree. */
  public final GraphComm createDistGraph(
      int[] sources,
      int[] degrees,
      int[] destinations,
      int @Nullable [] weights,
      Info info,
      boolean reorder)
      throws MPIException {
    return child(
        new GraphComm(),
        () -> Topologies.distributed(core(), sources, degrees, destinations, weights));
  }

  /** Without weights. */
  public final GraphComm createDistGraph(
      int[] sources, int[] degrees, int[] destinations, Info info, boolean reorder)
      throws MPIException {
    return createDistGraph(sources, degrees, destinations, null, info, reorder);
  }

  /** A graph of which each rank gives its own edges, in and out. */
  public final GraphComm createDistGraphAdjacent(
      int[] sources,
      int @Nullable [] sourceWeights,
      int[] destinations,
      int @Nullable [] destWeights,
      Info info,
      boolean reorder)
      throws MPIException {
    return child(
        new GraphComm(),
        () -> Topologies.adjacent(core(), sources, sourceWeights, destinations, destWeights));
  }

  /** Without weights. */
  public final GraphComm createDistGraphAdjacent(
      int[] sources, int[] destinations, Info info, boolean reorder) throws MPIException {
    return createDistGraphAdjacent(sources, null, destinations, null, info, reorder);
  }

  /** Opens a port of this rank. Whoever knows the name that is returned may connect. */
  public static String openPort() throws MPIException {
    return MPI.COMM_WORLD.call(() -> MPI.rank().ports().open());
  }

  public static String openPort(Info info) throws MPIException {
    return openPort();
  }

  public static void closePort(String name) throws MPIException {
    MPI.COMM_WORLD.run(() -> MPI.rank().ports().close(name));
  }

  /** Waits for a group to connect to a port that the root has opened. */
  public final Intercomm accept(String port, int root) throws MPIException {
    return child(new Intercomm(), () -> MPI.rank().ports().accept(core(), root, port));
  }

  public final Intercomm accept(String port, Info info, int root) throws MPIException {
    return accept(port, root);
  }

  /** Waits for the group at the root's port to accept, for as long as that port is open. */
  public final Intercomm connect(String port, int root) throws MPIException {
    return child(new Intercomm(), () -> MPI.rank().ports().connect(core(), root, port));
  }

  public final Intercomm connect(String port, Info info, int root) throws MPIException {
    return connect(port, root);
  }

  /** Names a port, for this run and for the others that the user launches from one computer. */
  public static void publishName(String service, String port) throws MPIException {
    MPI.COMM_WORLD.run(() -> MPI.rank().services().publish(service, port));
  }

  public static void publishName(String service, Info info, String port) throws MPIException {
    publishName(service, port);
  }

  public static void unpublishName(String service, String port) throws MPIException {
    MPI.COMM_WORLD.run(() -> MPI.rank().services().unpublish(service, port));
  }

  public static void unpublishName(String service, Info info, String port) throws MPIException {
    unpublishName(service, port);
  }

  /** The port that is published under a name. It does not wait for one to be. */
  public static String lookupName(String service) throws MPIException {
    return MPI.COMM_WORLD.call(() -> MPI.rank().services().lookUp(service));
  }

  public static String lookupName(String service, Info info) throws MPIException {
    return lookupName(service);
  }

  /**
   * Starts a new world on the job's hosts. The command and its arguments are as {@code muster run}
   * takes them, and the hints {@code host} and {@code wdir} say where. Only the root's count.
   */
  public final Intercomm spawn(
      String command,
      String @Nullable [] argv,
      int maxprocs,
      Info info,
      int root,
      int @Nullable [] errcodes)
      throws MPIException {
    return spawnMultiple(
        new String[] {command},
        argv == null ? null : new String[][] {argv},
        new int[] {maxprocs},
        new Info[] {info},
        root,
        errcodes);
  }

  /** As {@link #spawn}, for several programs that make up one world. */
  public final Intercomm spawnMultiple(
      String[] commands,
      String @Nullable [][] argv,
      int[] maxprocs,
      Info @Nullable [] info,
      int root,
      int @Nullable [] errcodes)
      throws MPIException {
    return child(
        new Intercomm(),
        () ->
            MPI.rank()
                .spawner()
                .spawn(core(), root, () -> programs(commands, argv, maxprocs, info), errcodes));
  }

  private static List<Command> programs(
      String[] commands, String @Nullable [][] argv, int[] maxprocs, Info @Nullable [] info) {
    int count = MpiError.given(commands, "commands").length;
    MpiError.checkLength("maxprocs", MpiError.given(maxprocs, "maxprocs").length, count);
    if (argv != null) MpiError.checkLength("argv", argv.length, count);
    if (info != null) MpiError.checkLength("info", info.length, count);
    List<Command> programs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      programs.add(
          Spawner.command(
              commands[i],
              argv == null ? null : argv[i],
              maxprocs[i],
              Info.of(info == null ? null : info[i])));
    }
    return programs;
  }
}
