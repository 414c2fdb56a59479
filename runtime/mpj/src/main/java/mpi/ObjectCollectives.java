package mpi;

import muster.runtime.MpiError;
import muster.runtime.comm.Blocks;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.comm.Parcels;
import muster.runtime.comm.Pending;
import muster.runtime.data.TypeMap;
import muster.runtime.message.SendMode;
import org.jspecify.annotations.Nullable;

/**
 * Collectives on objects: the ranks learn the lengths, and then move bytes as for any other type.
 */
final class ObjectCollectives {
  private static final byte[] NOTHING = {};

  private final Communicator comm;
  private final Movements moves;
  private final int size;

  /** For the steps of reductions, which must not meet the program's own messages. */
  private @Nullable Communicator aside;

  ObjectCollectives(Communicator comm) {
    this.comm = comm;
    moves = comm.movements();
    size = comm.size();
  }

  /** Where each of so many shares begins, and then where the last one ends. */
  static int[] offsets(int[] lengths, int shares) {
    int[] offsets = new int[shares + 1];
    for (int i = 0; i < shares; i++) {
      offsets[i + 1] = offsets[i] + lengths[i];
      if (offsets[i + 1] < offsets[i]) {
        throw new MpiError(
            MpiError.Kind.COUNT, "a count is negative, or the objects take over 2 GiB");
      }
    }
    return offsets;
  }

  /** All ranks' serialized shares, one after the other. */
  private final class Row {
    final int[] lengths;
    final int[] offsets;
    final byte[] bytes;

    Row(int[] lengths) {
      this.lengths = lengths;
      offsets = offsets(lengths, size);
      bytes = new byte[offsets[size]];
    }

    Blocks sent() {
      return moves.sending(lengths, offsets, TypeMap.BYTE);
    }

    Blocks received() {
      return moves.receiving(lengths, offsets, TypeMap.BYTE);
    }

    void readInto(ObjectShares shares) {
      for (int rank = 0; rank < size; rank++) {
        shares.of(rank).read(bytes, offsets[rank], lengths[rank]);
      }
    }
  }

  private Row write(ObjectShares shares) {
    byte[][] parts = new byte[size][];
    int[] lengths = new int[size];
    for (int rank = 0; rank < size; rank++) {
      parts[rank] = shares.of(rank).write();
      lengths[rank] = parts[rank].length;
    }
    Row row = new Row(lengths);
    for (int rank = 0; rank < size; rank++) {
      System.arraycopy(parts[rank], 0, row.bytes, row.offsets[rank], lengths[rank]);
    }
    return row;
  }

  void broadcast(Slots slots, int root) {
    boolean isRoot = comm.rank() == root;
    byte[] bytes = isRoot ? slots.write() : NOTHING;
    int[] length = {bytes.length};
    moves.broadcast(length, 1, TypeMap.INT, root);
    if (!isRoot) bytes = new byte[length[0]];
    moves.broadcast(bytes, bytes.length, TypeMap.BYTE, root);
    if (!isRoot) slots.read(bytes);
  }

  void gather(Slots own, ObjectShares shares, int root) {
    byte[] bytes = own.write();
    int[] lengths = new int[size];
    moves.gather(
        new int[] {bytes.length}, 1, TypeMap.INT, lengths, moves.receiving(1, TypeMap.INT), root);
    Row row = new Row(lengths);
    moves.gather(bytes, bytes.length, TypeMap.BYTE, row.bytes, row.received(), root);
    if (comm.rank() == root) row.readInto(shares);
  }

  void scatter(ObjectShares shares, Slots own, int root) {
    Row row = comm.rank() == root ? write(shares) : new Row(new int[size]);
    int[] length = new int[1];
    moves.scatter(row.lengths, moves.sending(1, TypeMap.INT), length, 1, TypeMap.INT, root);
    byte[] bytes = new byte[length[0]];
    moves.scatter(row.bytes, row.sent(), bytes, bytes.length, TypeMap.BYTE, root);
    own.read(bytes);
  }

  void allGather(Slots own, ObjectShares shares) {
    byte[] bytes = own.write();
    int[] lengths = new int[size];
    moves.allGather(
        new int[] {bytes.length}, 1, TypeMap.INT, lengths, moves.receiving(1, TypeMap.INT));
    Row row = new Row(lengths);
    moves.allGather(bytes, bytes.length, TypeMap.BYTE, row.bytes, row.received());
    row.readInto(shares);
  }

  void allToAll(ObjectShares sent, ObjectShares received) {
    Row out = write(sent);
    int[] lengths = new int[size];
    moves.allToAll(
        out.lengths, moves.sending(1, TypeMap.INT), lengths, moves.receiving(1, TypeMap.INT));
    Row in = new Row(lengths);
    moves.allToAll(out.bytes, out.sent(), in.bytes, in.received());
    in.readInto(received);
  }

  /** Combines in rank order, up a binomial tree. Only the root gets a result. */
  byte[] reduce(ObjectOperand operand, int root) {
    byte[] sum = operand.own();
    Parcels parcels = aside();
    int rank = comm.rank();
    for (int step = 1; step < size; step *= 2) {
      if ((rank & step) != 0) {
        send(parcels, sum, rank - step).await();
        break;
      }
      if (rank + step < size) sum = operand.combine(sum, receive(parcels, rank + step));
    }
    if (rank == root) return root == 0 ? sum : receive(parcels, 0);
    if (rank == 0) send(parcels, sum, root).await();
    return NOTHING;
  }

  byte[] scan(ObjectOperand operand) {
    byte[] sum = operand.own();
    Parcels parcels = aside();
    int rank = comm.rank();
    for (int step = 1; step < size; step *= 2) {
      Pending sending = send(parcels, sum, rank + step < size ? rank + step : MPI.PROC_NULL);
      if (rank >= step) sum = operand.combine(receive(parcels, rank - step), sum);
      sending.await();
    }
    return sum;
  }

  private Parcels aside() {
    if (aside == null) aside = comm.duplicate();
    return aside.parcels();
  }

  private static Pending send(Parcels parcels, byte[] bytes, int to) {
    return parcels.send(bytes, 0, to, 0, SendMode.STANDARD);
  }

  private static byte[] receive(Parcels parcels, int from) {
    Parcels.Incoming parcel = parcels.receive(0, from, 0);
    parcel.await().checked();
    return parcel.content();
  }

  void free() {
    if (aside != null) aside.free();
  }
}
