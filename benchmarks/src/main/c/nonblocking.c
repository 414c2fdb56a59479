/* The C twin of Nonblocking.java. */
#include "timing.h"

enum { OUTSTANDING = 8 };
static const int SIZES[] = {8, 1024, 65536, 1048576};
static int rank, size, count;
static double *in, *out;

static void ibarrier(void) {
  MPI_Request request;
  MPI_Ibarrier(MPI_COMM_WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void ibcast(void) {
  for (int root = 0; root < 2; root++) {
    MPI_Request request;
    MPI_Ibcast(rank == root ? in : out, count, MPI_DOUBLE, root, MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
  }
}

static void iallreduce(void) {
  MPI_Request request;
  MPI_Iallreduce(in, out, count, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void overlapped(void) {
  MPI_Request requests[OUTSTANDING];
  for (int i = 0; i < OUTSTANDING; i++)
    MPI_Iallreduce(in, out + i * count, count, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD, &requests[i]);
  MPI_Status statuses[OUTSTANDING];
  MPI_Waitall(OUTSTANDING, requests, statuses);
}

static void ialltoall(void) {
  MPI_Request request;
  MPI_Ialltoall(in, count, MPI_DOUBLE, out, count, MPI_DOUBLE, MPI_COMM_WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  measure("ibarrier", 0, ibarrier, 1);
  for (size_t each = 0; each < sizeof SIZES / sizeof *SIZES; each++) {
    int bytes = SIZES[each];
    count = bytes / 8;
    size_t length = (size_t)count * (size > OUTSTANDING ? size : OUTSTANDING);
    in = malloc(length * sizeof *in);
    out = calloc(length, sizeof *out);
    for (size_t i = 0; i < length; i++) in[i] = rank + i;
    measure("ibcast", bytes, ibcast, 2);
    measure("iallreduce", bytes, iallreduce, 1);
    measure("overlapped", bytes, overlapped, OUTSTANDING);
    measure("ialltoall", bytes, ialltoall, 1);
    free(in);
    free(out);
  }
  return MPI_Finalize();
}
