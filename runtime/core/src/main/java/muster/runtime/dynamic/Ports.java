package muster.runtime.dynamic;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.Bridge;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Vigil;
import muster.runtime.message.Messenger;
import muster.transport.TransportException;
import muster.transport.guest.Address;
import muster.transport.guest.Porch;
import muster.transport.tcp.Conversation;
import muster.transport.tcp.Gate;
import muster.transport.tcp.GateCall;
import muster.transport.tcp.ListeningPort;
import org.jspecify.annotations.Nullable;

/** The ports of one rank, at which groups that share no communicator meet. */
public final class Ports {
  private final Messenger messenger;
  private final Map<String, Gate> gates = new ConcurrentHashMap<>();

  public Ports(Messenger messenger) {
    this.messenger = messenger;
  }

  /** Whoever knows the name may connect. */
  public String open() {
    return asPortError(() -> {
      Porch porch = new Porch(messenger.member());
      ListeningPort port = porch.listen();
      Address address = porch.addressOf(port);
      String name = PortName.of(address);
      gates.put(name, new Gate(port, address.key()));
      return name;
    });
  }

  public void close(String name) {
    gate(name).close();
    gates.remove(PortName.clean(name));
  }

  public void closeAll() {
    for (String name : List.copyOf(gates.keySet())) close(name);
  }

  /** Only the root's name counts, and the root must have opened it. */
  public Communicator accept(Communicator comm, int root, String name) {
    return join(comm, root, () -> answer(gate(name)));
  }

  public Communicator connect(Communicator comm, int root, String name) {
    return join(
        comm,
        root,
        () -> {
          GateCall call =
              asPortError(() -> new Porch(messenger.member()).call(PortName.parse(name)));
          return await(call::poll);
        });
  }

  Conversation answer(Gate gate) {
    return await(() -> {
      if (gate.isClosed()) throw new MpiError(Kind.PORT, "the port has been closed");
      return gate.poll();
    });
  }

  Gate gate(String name) {
    Gate gate = gates.get(PortName.clean(name));
    if (gate == null) throw new MpiError(Kind.PORT, "this rank has no such port open");
    return gate;
  }

  /** Only the root opens the conversation. */
  Communicator join(Communicator comm, int root, Supplier<Conversation> opener) {
    if (root < 0 || root >= comm.size()) {
      throw new MpiError(
          Kind.ROOT, "the root is " + root + ", but the ranks are 0 to " + (comm.size() - 1));
    }
    try (LazyLine line = new LazyLine(opener)) {
      return new Bridge(comm, root, line).build();
    }
  }

  private <T> T await(Supplier<@Nullable T> look) {
    return Vigil.until(messenger, () -> Ports.<@Nullable T>asPortError(look));
  }

  /** Before two groups are joined, a failure of the network need not end either. */
  private static <T extends @Nullable Object> T asPortError(Supplier<T> work) {
    try {
      return work.get();
    } catch (TransportException e) {
      throw new MpiError(Kind.PORT, String.valueOf(e.getMessage()));
    }
  }

  private final class LazyLine implements Bridge.Line, AutoCloseable {
    private final Supplier<Conversation> opener;
    private @Nullable Conversation conversation;

    LazyLine(Supplier<Conversation> opener) {
      this.opener = opener;
    }

    @Override
    public byte[] apply(byte[] note) {
      if (conversation == null) conversation = opener.get();
      conversation.give(note);
      return await(conversation::poll);
    }

    @Override
    public void close() {
      if (conversation != null) conversation.close();
    }
  }
}
