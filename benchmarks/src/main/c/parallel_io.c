/* The C twin of ParallelIo.java. */
#include "timing.h"

enum { BLOCK = 8 };
static const int SIZES[] = {1024, 65536, 4194304};
static int count;
static MPI_Offset own;
static double *data;
static MPI_File file;

static void write_at(void) {
  MPI_File_write_at(file, own, data, count, MPI_DOUBLE, MPI_STATUS_IGNORE);
}

static void read_at(void) {
  MPI_File_read_at(file, own, data, count, MPI_DOUBLE, MPI_STATUS_IGNORE);
}

static void write_all(void) {
  MPI_File_write_at_all(file, 0, data, count, MPI_DOUBLE, MPI_STATUS_IGNORE);
}

static void read_all(void) {
  MPI_File_read_at_all(file, 0, data, count, MPI_DOUBLE, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  int rank, size;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  MPI_Datatype block, tile;
  MPI_Type_contiguous(BLOCK, MPI_DOUBLE, &block);
  MPI_Type_create_resized(block, 0, 8 * BLOCK * size, &tile);
  MPI_Type_commit(&tile);
  for (size_t each = 0; each < sizeof SIZES / sizeof *SIZES; each++) {
    int bytes = SIZES[each];
    count = bytes / 8;
    own = (MPI_Offset)rank * bytes;
    data = malloc(bytes);
    for (int i = 0; i < count; i++) data[i] = rank + i;
    MPI_File_open(MPI_COMM_WORLD, "/dev/shm/data",
                  MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &file);
    measure("write", bytes, write_at, 1);
    measure("read", bytes, read_at, 1);
    MPI_File_set_view(file, 8 * BLOCK * rank, MPI_DOUBLE, tile, "native", MPI_INFO_NULL);
    measure("write-interleaved", bytes, write_all, 1);
    measure("read-interleaved", bytes, read_all, 1);
    MPI_File_close(&file);
    MPI_Barrier(MPI_COMM_WORLD);
    free(data);
  }
  return MPI_Finalize();
}
