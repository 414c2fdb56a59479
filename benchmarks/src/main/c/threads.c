/* The C twin of Threads.java. Its argument is the most threads to try. */
#include <pthread.h>
#include <stdint.h>

#include "timing.h"

enum { ROUNDS = 2000, MOST_THREADS = 16 };
static int rank, threads;

static void *pingpong(void *argument) {
  int tag = (intptr_t)argument;
  long value = 0;
  for (int i = 0; i < ROUNDS / threads && rank < 2; i++) {
    if (rank == 0) MPI_Send(&value, 1, MPI_LONG, 1, tag, MPI_COMM_WORLD);
    MPI_Recv(&value, 1, MPI_LONG, 1 - rank, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    value += rank;
    if (rank == 1) MPI_Send(&value, 1, MPI_LONG, 0, tag, MPI_COMM_WORLD);
  }
  return NULL;
}

static void step(void) {
  pthread_t all[MOST_THREADS];
  for (intptr_t i = 0; i < threads; i++) pthread_create(&all[i], NULL, pingpong, (void *)i);
  for (int i = 0; i < threads; i++) pthread_join(all[i], NULL);
}

int main(int argc, char **argv) {
  int level;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  for (threads = 1; threads <= atoi(argv[1]) && threads <= MOST_THREADS; threads *= 4) {
    char name[32];
    snprintf(name, sizeof name, "threads-%d", threads);
    measure(name, sizeof(long), step, 2 * ROUNDS);
  }
  return MPI_Finalize();
}
