/* The C twin of Timing.java. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 9 };

static double timed(void (*step)(void), int repeats) {
  MPI_Barrier(MPI_COMM_WORLD);
  double start = MPI_Wtime();
  for (int i = 0; i < repeats; i++) step();
  double seconds = MPI_Wtime() - start;
  MPI_Allreduce(MPI_IN_PLACE, &seconds, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  return seconds;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(const char *name, int bytes, void (*step)(void), int operations) {
  int repeats = 1;
  while (timed(step, repeats) < 0.02) repeats *= 2;
  for (double warm = 0; warm < 0.15;) warm += timed(step, repeats);
  double samples[SAMPLES];
  for (int i = 0; i < SAMPLES; i++) samples[i] = timed(step, repeats);
  qsort(samples, SAMPLES, sizeof *samples, ascending);
  int self;
  MPI_Comm_rank(MPI_COMM_WORLD, &self);
  if (self == 0)
    printf("%s %d %.4f\n", name, bytes, samples[SAMPLES / 2] * 1e6 / repeats / operations);
}
