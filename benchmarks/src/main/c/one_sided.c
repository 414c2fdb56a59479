/* The C twin of OneSided.java. */
#include "timing.h"

static const int SIZES[] = {8, 1024, 65536, 1048576};
static int other, count;
static double *local;
static MPI_Win window;

static void fenced(void) {
  MPI_Put(local, count, MPI_DOUBLE, other, 0, count, MPI_DOUBLE, window);
  MPI_Win_fence(0, window);
}

static void put(void) {
  MPI_Put(local, count, MPI_DOUBLE, other, 0, count, MPI_DOUBLE, window);
  MPI_Win_flush(other, window);
}

static void get(void) {
  MPI_Get(local, count, MPI_DOUBLE, other, 0, count, MPI_DOUBLE, window);
  MPI_Win_flush(other, window);
}

static void accumulate(void) {
  MPI_Accumulate(local, count, MPI_DOUBLE, other, 0, count, MPI_DOUBLE, MPI_SUM, window);
  MPI_Win_flush(other, window);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  int rank, size;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  other = (rank + 1) % size;
  for (size_t each = 0; each < sizeof SIZES / sizeof *SIZES; each++) {
    int bytes = SIZES[each];
    count = bytes / 8;
    local = malloc(bytes);
    for (int i = 0; i < count; i++) local[i] = rank + 1;
    double *exposed;
    MPI_Win_allocate(bytes, 8, MPI_INFO_NULL, MPI_COMM_WORLD, &exposed, &window);
    MPI_Win_fence(0, window);
    measure("fenced", bytes, fenced, 1);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    MPI_Win_lock_all(0, window);
    measure("put", bytes, put, 1);
    measure("get", bytes, get, 1);
    measure("accumulate", bytes, accumulate, 1);
    MPI_Win_unlock_all(window);
    MPI_Win_free(&window);
    free(local);
  }
  return MPI_Finalize();
}
