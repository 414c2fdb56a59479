/* The C twin of Derived.java. */
#include "timing.h"

enum { SPREAD = 4 };
static int rank;
static char *in, *out;
static MPI_Datatype type;

static void pingpong(void) {
  if (rank == 0) {
    MPI_Send(in, 1, type, 1, 1, MPI_COMM_WORLD);
    MPI_Recv(out, 1, type, 1, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  } else if (rank == 1) {
    MPI_Recv(out, 1, type, 0, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Send(out, 1, type, 0, 1, MPI_COMM_WORLD);
  }
}

static void irregular(int blocks) {
  int *lengths = malloc(blocks * sizeof *lengths), *starts = malloc(blocks * sizeof *starts);
  for (int i = 0; i < blocks; i++) {
    lengths[i] = 1 + i % 3;
    starts[i] = 6 * i + i * 7 % 11 % 3;
  }
  MPI_Type_indexed(blocks, lengths, starts, MPI_DOUBLE, &type);
  free(lengths);
  free(starts);
}

static void measure_type(const char *name, int bytes) {
  MPI_Type_commit(&type);
  in = malloc(SPREAD * bytes);
  out = calloc(SPREAD, bytes);
  for (int i = 0; i < SPREAD * bytes; i++) in[i] = i % 61;
  measure(name, bytes, pingpong, 2);
  free(in);
  free(out);
  MPI_Type_free(&type);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Datatype record, fields[] = {MPI_INT, MPI_DOUBLE};
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, fields, &record);
  for (int bytes = 1536; bytes <= 1536 << 10; bytes *= 32) {
    int doubles = bytes / 8;
    MPI_Type_vector(doubles, 1, 4, MPI_DOUBLE, &type);
    measure_type("column", bytes);
    MPI_Type_vector(doubles / 64, 64, 128, MPI_DOUBLE, &type);
    measure_type("rows", bytes);
    irregular(doubles / 2);
    measure_type("indexed", bytes);
    MPI_Type_contiguous(bytes / 12, record, &type);
    measure_type("records", bytes);
  }
  return MPI_Finalize();
}
