package muster.transport.param;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The parameters that Muster's runtime acts on. */
public final class Catalog {
  private static final List<Parameter> ALL = new ArrayList<>();
  private static final long GIB = 1L << 30;

  public static final Parameter BTL =
      list(
          "btl",
          Parameter.Type.TRANSPORTS,
          "The transports that may carry messages: self, sm (or vader), openib (or verbs) and tcp. A leading ^ excludes"
              + " those listed. Unset, each pair of ranks takes the fastest.");
  public static final Parameter TCP_IF_INCLUDE =
      list(
          "btl_tcp_if_include",
          Parameter.Type.INTERFACES,
          "The only interfaces or subnets that TCP may use, such as ib0 or 10.1.0.0/24.");
  public static final Parameter TCP_IF_EXCLUDE =
      list(
          "btl_tcp_if_exclude",
          Parameter.Type.INTERFACES,
          "Interfaces or subnets that TCP must not use. Names match exactly.");
  public static final Parameter TCP_PORT_MIN =
      number(
          "btl_tcp_port_min_v4",
          List.of(),
          1,
          65_535,
          "1024",
          2,
          "The lowest port on which a rank listens. With neither this nor the range set, the system"
              + " picks a free port.");
  public static final Parameter TCP_PORT_RANGE =
      number(
          "btl_tcp_port_range_v4",
          List.of(),
          1,
          65_535,
          "64511",
          2,
          "How many ports, from the lowest on, ranks may listen on. Each rank of a host needs one.");
  public static final Parameter TCP_CONNECT_TIMEOUT =
      number(
          "btl_tcp_connect_timeout",
          List.of(),
          1,
          3600,
          "4",
          3,
          "Seconds to wait for an address to accept a connection.");
  public static final Parameter TCP_SILENCE_TIMEOUT =
      number(
          "btl_tcp_silence_timeout",
          List.of(),
          0,
          600,
          "6",
          3,
          "Seconds for which a peer's host may answer nothing before the job ends; 0 waits for TCP.");
  public static final Parameter TCP_EAGER_LIMIT =
      number(
          "btl_tcp_eager_limit",
          List.of(),
          0,
          GIB,
          "256k",
          4,
          "The largest message, in bytes, that TCP sends before its receive is posted.");
  public static final Parameter SM_EAGER_LIMIT =
      number(
          "btl_sm_eager_limit",
          List.of("btl_vader_eager_limit"),
          0,
          GIB,
          "64k",
          4,
          "The largest message, in bytes, that shared memory sends before its receive is posted.");
  public static final Parameter VERBS_IF_INCLUDE =
      list(
          "btl_openib_if_include",
          Parameter.Type.DEVICES,
          "The only adapters or ports that verbs may use, such as mlx4_0 or mlx4_0:1.");
  public static final Parameter VERBS_IF_EXCLUDE =
      list(
          "btl_openib_if_exclude",
          Parameter.Type.DEVICES,
          "Adapters or ports that verbs must not use.");
  public static final Parameter VERBS_GID_INDEX =
      number(
          "btl_openib_gid_index",
          List.of(),
          -1,
          255,
          "-1",
          3,
          "The entry of a port's GID table to use. With -1, RoCE takes a v2 GID on the peer's subnet.");
  public static final Parameter VERBS_PKEY =
      number(
          "btl_openib_pkey",
          List.of("btl_openib_ib_pkey_val"),
          0,
          0xffff,
          "0",
          3,
          "The key of the InfiniBand partition to use, such as 0x8001. With 0, each port's first.");
  public static final Parameter VERBS_SERVICE_LEVEL =
      number(
          "btl_openib_ib_service_level",
          List.of(),
          0,
          15,
          "0",
          4,
          "The InfiniBand service level of all connections.");
  public static final Parameter VERBS_TIMEOUT =
      number(
          "btl_openib_ib_timeout",
          List.of(),
          1,
          31,
          "18",
          4,
          "An adapter resends a packet after 4.096 microseconds times two to this power, and gives"
              + " up after seven tries.");
  public static final Parameter VERBS_EAGER_LIMIT =
      number(
          "btl_openib_eager_limit",
          List.of(),
          0,
          GIB,
          "32k",
          4,
          "The largest message, in bytes, that verbs sends before its receive is posted.");
  public static final Parameter UNEXPECTED_LIMIT =
      number(
          "pml_unexpected_limit",
          List.of(),
          0,
          1024 * GIB,
          "64m",
          4,
          "Bytes that a rank holds for messages that arrive before their receives, shared evenly"
              + " among the senders. A sender past its share waits for the receive.");

  public static final Parameter DEBUG_RANKS =
      add(
          new Parameter(
              "mpi_debug_ranks",
              List.of(),
              Parameter.Type.TEXT,
              0,
              0,
              "",
              2,
              true,
              "Ranks or hosts, such as 0,2-3 or node1, whose JVMs wait for a debugger on this computer."));
  public static final Parameter DEBUG_PORT =
      number(
          "mpi_debug_port",
          List.of(),
          0,
          65_535,
          "5005",
          2,
          "Where the first of mpi_debug_ranks takes its debugger; the others count up. With 0, any free port.");
  public static final Parameter BARRIER_ALGORITHM =
      algorithm("barrier", "dissemination", "tree", "hosts");
  public static final Parameter BCAST_ALGORITHM =
      algorithm("bcast", "tree", "chain", "binary", "hosts");
  public static final Parameter GATHER_ALGORITHM = algorithm("gather", "direct", "tree", "hosts");
  public static final Parameter SCATTER_ALGORITHM = algorithm("scatter", "direct", "tree", "hosts");
  public static final Parameter ALLGATHER_ALGORITHM =
      algorithm("allgather", "doubling", "ring", "hosts");
  public static final Parameter ALLTOALL_ALGORITHM =
      algorithm("alltoall", "direct", "bruck", "hosts");
  public static final Parameter REDUCE_ALGORITHM = algorithm("reduce", "tree", "hosts");
  public static final Parameter ALLREDUCE_ALGORITHM =
      algorithm("allreduce", "butterfly", "tree", "hosts");
  public static final Parameter REDUCE_SCATTER_ALGORITHM =
      algorithm("reduce_scatter", "pairwise", "tree", "hosts");
  public static final Parameter SCAN_ALGORITHM = algorithm("scan", "doubling", "hosts");

  private Catalog() {}

  public static List<Parameter> all() {
    return List.copyOf(ALL);
  }

  /** Looks a parameter up by its name or a synonym. */
  public static Optional<Parameter> find(String name) {
    for (Parameter parameter : ALL) {
      if (parameter.name().equals(name) || parameter.synonyms().contains(name)) {
        return Optional.of(parameter);
      }
    }
    return Optional.empty();
  }

  private static Parameter list(String name, Parameter.Type type, String help) {
    return add(new Parameter(name, List.of(), type, 0, 0, "", 1, true, help));
  }

  private static Parameter algorithm(String collective, String... choices) {
    String name = "coll_" + collective + "_algorithm";
    String help =
        "Forces this collective's algorithm where it applies: "
            + String.join(", ", choices)
            + ". Unset, size and placement choose.";
    return add(
        new Parameter(
            name, List.of(), Parameter.Type.CHOICE, 0, 0, "", 5, true, help, List.of(choices)));
  }

  private static Parameter number(
      String name,
      List<String> synonyms,
      long min,
      long max,
      String value,
      int level,
      String help) {
    return add(
        new Parameter(name, synonyms, Parameter.Type.NUMBER, min, max, value, level, true, help));
  }

  private static Parameter add(Parameter parameter) {
    ALL.add(parameter);
    return parameter;
  }
}
