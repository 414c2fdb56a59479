/* The C twin of Applications.java. */
#include "timing.h"

static const int SIDES[] = {37, 301, 1003};
static int rank, size, n, up, down, round_;
static double *a, *b;
static int *keys, *sorted, *counts;
static volatile double sink;
static MPI_Datatype columns;

static void fill(double *values, int at, int count) {
  round_++;
  for (int i = at; i < at + count; i++) values[i] = round_ + i;
}

static double sum(const double *values, int at, int count) {
  long long bits = 0;
  for (int i = at; i < at + count; i++) bits += (long long)values[i];
  return bits;
}

static void exchange(int count) {
  MPI_Request requests[4];
  MPI_Status statuses[4];
  MPI_Irecv(b, count, MPI_DOUBLE, up, 0, MPI_COMM_WORLD, requests);
  MPI_Irecv(b + count, count, MPI_DOUBLE, down, 1, MPI_COMM_WORLD, requests + 1);
  fill(a, 0, 2 * count);
  MPI_Isend(a, count, MPI_DOUBLE, down, 0, MPI_COMM_WORLD, requests + 2);
  MPI_Isend(a + count, count, MPI_DOUBLE, up, 1, MPI_COMM_WORLD, requests + 3);
  MPI_Waitall(4, requests, statuses);
  sink = sum(b, 0, 2 * count);
}

static void halo(void) { exchange(n * 21); }

static void gradient(void) {
  exchange(n);
  for (int product = 0; product < 2; product++) {
    double dot = sink;
    MPI_Allreduce(MPI_IN_PLACE, &dot, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    sink = dot;
  }
}

static void transpose(void) {
  int side = n / size;
  fill(a, 0, side * side * size);
  MPI_Alltoall(a, 1, columns, b, side * side, MPI_DOUBLE, MPI_COMM_WORLD);
  sink = sum(b, 0, side * side * size);
}

static void sort(void) {
  int *at = counts + size, *got = at + size, *got_at = got + size, sent = 0, received = 0;
  round_++;
  for (int to = 0; to < size; to++) {
    at[to] = sent;
    sent += counts[to] = n * n / size * (2 + (rank + to) % 3) / 4;
  }
  for (int i = 0; i < sent; i++) keys[i] = round_ + i;
  MPI_Alltoall(counts, 1, MPI_INT, got, 1, MPI_INT, MPI_COMM_WORLD);
  for (int from = 0; from < size; from++) {
    got_at[from] = received;
    received += got[from];
  }
  MPI_Alltoallv(keys, counts, at, MPI_INT, sorted, got, got_at, MPI_INT, MPI_COMM_WORLD);
  int mixed = 0;
  for (int i = 0; i < received; i++) mixed ^= sorted[i];
  sink = mixed;
}

static void workers(void) {
  MPI_Status status;
  int count;
  for (int worker = 1; rank == 0 && worker < size; worker++) {
    fill(a, 0, 3 * n);
    MPI_Send(a, 3 * n, MPI_DOUBLE, worker, worker, MPI_COMM_WORLD);
  }
  for (int left = rank == 0 ? size - 1 : 1; left > 0; left--) {
    MPI_Recv(b, 3 * n, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
    MPI_Get_count(&status, MPI_DOUBLE, &count);
    sink = sum(b, 0, count);
  }
  if (rank == 0) return;
  fill(a, 0, n);
  MPI_Send(a, n, MPI_DOUBLE, 0, status.MPI_TAG, MPI_COMM_WORLD);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  up = (rank + size - 1) % size;
  down = (rank + 1) % size;
  counts = calloc(4 * size, sizeof *counts);
  for (size_t each = 0; each < sizeof SIDES / sizeof *SIDES; each++) {
    n = SIDES[each];
    int length = n * (n + 42), side = n / size;
    a = calloc(length, sizeof *a);
    b = calloc(length, sizeof *b);
    keys = calloc(length, sizeof *keys);
    sorted = calloc(length, sizeof *sorted);
    MPI_Datatype block;
    MPI_Type_vector(side, side, side * size, MPI_DOUBLE, &block);
    MPI_Type_create_resized(block, 0, 8 * side, &columns);
    MPI_Type_commit(&columns);
    measure("halo", n, halo, 1);
    measure("gradient", n, gradient, 1);
    measure("transpose", n, transpose, 1);
    measure("sort", n, sort, 1);
    measure("workers", n, workers, 1);
    free(a);
    free(b);
    free(keys);
    free(sorted);
  }
  return MPI_Finalize();
}
