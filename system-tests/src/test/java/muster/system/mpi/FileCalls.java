package muster.system.mpi;

import static muster.system.mpi.Expect.equal;
import static muster.system.mpi.Expect.failure;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import mpi.Datatype;
import mpi.File;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** MPI-IO, checked against the file as plain Java reads it. */
final class FileCalls {
  private static final Intracomm WORLD = MPI.COMM_WORLD;
  private static final int SCRATCH = MPI.MODE_CREATE | MPI.MODE_RDWR | MPI.MODE_DELETE_ON_CLOSE;

  private final int rank = WORLD.getRank();
  private final int size = WORLD.getSize();
  private final String name;

  private FileCalls(String name) throws MPIException {
    this.name = name;
  }

  static void checkAll(String name) throws MPIException, IOException {
    FileCalls calls = new FileCalls(name);
    calls.interleavedViews(0, true);
    calls.interleavedViews(1, true);
    calls.interleavedViews(1, false);
    calls.sharedPointersInExternal32();
    calls.failuresReachEveryRank();
  }

  private IntBuffer onDisk(File file, ByteOrder order) throws MPIException, IOException {
    file.sync();
    IntBuffer ints = ByteBuffer.wrap(Files.readAllBytes(Path.of(name))).order(order).asIntBuffer();
    WORLD.barrier();
    return ints;
  }

  /** Each row has a column for each rank, and some that none of them sees. */
  private void interleavedViews(int unseen, boolean together) throws MPIException, IOException {
    int rows = together ? 30_001 : 101;
    int width = size + unseen;
    File file = new File(WORLD, name, SCRATCH);
    if (rank == 0) {
      file.write(IntStream.generate(() -> -1).limit(50L * width).toArray(), 50 * width, MPI.INT);
    }
    file.setView(4L * rank, MPI.INT, Datatype.createResized(MPI.INT, 0, 4 * width), "native");
    int[] own = IntStream.range(0, rows).map(row -> row * width + rank).toArray();
    equal(
        (together ? file.writeAll(own, rows, MPI.INT) : file.write(own, rows, MPI.INT))
            .getCount(MPI.INT),
        rows);
    IntBuffer all = onDisk(file, ByteOrder.nativeOrder());
    equal(all.limit(), rows * width - unseen);
    for (int i = 0; i < all.limit(); i++) {
      equal(all.get(i), i % width < size ? i : i < 50 * width ? -1 : 0);
    }
    equal(file.getByteOffset(2), 4L * (2 * width + rank));
    file.seek(-rows + 1, MPI.SEEK_END);
    int[] read = new int[rows];
    file.readAllBegin(read, rows, MPI.INT);
    equal(file.readAllEnd(read).getCount(MPI.INT), rows - 1);
    equal(Arrays.copyOf(read, rows - 1), Arrays.copyOfRange(own, 1, rows));
    equal(file.getPosition(), (long) rows);
    file.close();
  }

  private void sharedPointersInExternal32() throws MPIException, IOException {
    File file = new File(WORLD, name, SCRATCH);
    file.setView(0, MPI.INT, MPI.INT, "external32");
    file.setAtomicity(true);
    file.writeOrdered(new int[] {rank, rank}, 2, MPI.INT);
    file.iWriteShared(MPI.newIntBuffer(1).put(0, 100 + rank), 1, MPI.INT).waitFor();
    IntBuffer all = onDisk(file, ByteOrder.BIG_ENDIAN);
    equal(file.getPositionShared(), 3L * size);
    for (int i = 0; i < 2 * size; i++) equal(all.get(i), i / 2);
    equal(
        IntStream.range(2 * size, 3 * size).map(all::get).sorted().toArray(),
        IntStream.range(100, 100 + size).toArray());
    file.seekShared(1, MPI.SEEK_SET);
    int[] read = new int[2];
    file.readOrdered(read, 2, MPI.INT);
    equal(read[0], rank);
    file.setSize(6);
    equal(file.getSize(), 6L);
    file.close();
  }

  private void failuresReachEveryRank() throws MPIException {
    failure(MPI.ERR_NO_SUCH_FILE, name, () -> new File(WORLD, name, MPI.MODE_RDONLY));
    failure(MPI.ERR_AMODE, "just one", () -> new File(WORLD, name, MPI.MODE_CREATE));
    int fresh = MPI.MODE_CREATE | MPI.MODE_EXCL | MPI.MODE_WRONLY;
    File file = new File(WORLD, name, fresh | MPI.MODE_DELETE_ON_CLOSE);
    failure(MPI.ERR_FILE_EXISTS, name, () -> new File(WORLD, name, fresh));
    failure(MPI.ERR_ACCESS, "read: ", () -> file.read(new int[1], 1, MPI.INT));
    failure(MPI.ERR_COUNT, "holds 1", () -> file.write(new int[1], 2, MPI.INT));
    failure(
        MPI.ERR_ARG,
        "negative",
        () -> file.setView(rank == 1 ? -1 : 0, MPI.INT, MPI.INT, "native"));
    file.close();
    failure(MPI.ERR_FILE, "closed", file::getSize);
  }
}
