/* The C twin of Micro.java: the same operations, sizes, loops and output, for Open MPI and MPICH.
 */
#include "timing.h"

enum { WINDOW = 32 };
static int rank, size, count;
static double *in, *out;

static void pingpong(void) {
  if (rank == 0) {
    MPI_Send(in, count, MPI_DOUBLE, 1, 1, MPI_COMM_WORLD);
    MPI_Recv(out, count, MPI_DOUBLE, 1, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  } else if (rank == 1) {
    MPI_Recv(out, count, MPI_DOUBLE, 0, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Send(out, count, MPI_DOUBLE, 0, 1, MPI_COMM_WORLD);
  }
}

static void stream(void) {
  if (rank == 0) {
    for (int i = 0; i < WINDOW; i++) MPI_Send(in, count, MPI_DOUBLE, 1, 2, MPI_COMM_WORLD);
    MPI_Recv(out, 0, MPI_DOUBLE, 1, 3, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  } else if (rank == 1) {
    for (int i = 0; i < WINDOW; i++)
      MPI_Recv(out, count, MPI_DOUBLE, 0, 2, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Send(in, 0, MPI_DOUBLE, 0, 3, MPI_COMM_WORLD);
  }
}

static void allreduce(void) { MPI_Allreduce(in, out, count, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD); }

static void bcast(void) {
  MPI_Bcast(rank == 0 ? in : out, count, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  MPI_Bcast(rank == 1 ? in : out, count, MPI_DOUBLE, 1, MPI_COMM_WORLD);
}

static void alltoall(void) {
  MPI_Alltoall(in, count, MPI_DOUBLE, out, count, MPI_DOUBLE, MPI_COMM_WORLD);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  for (int arg = 1; arg < argc; arg++) {
    count = atoi(argv[arg]) / 8;
    size_t length = (size_t)count * size;
    in = malloc(length * sizeof *in);
    out = calloc(length, sizeof *out);
    for (size_t i = 0; i < length; i++) in[i] = rank + i;
    measure("pingpong", count * 8, pingpong, 2);
    measure("stream", count * 8, stream, WINDOW);
    measure("allreduce", count * 8, allreduce, 1);
    measure("bcast", count * 8, bcast, 2);
    measure("alltoall", count * 8, alltoall, 1);
    free(in);
    free(out);
  }
  return MPI_Finalize();
}
