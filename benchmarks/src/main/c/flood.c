/* The C twin of Flood.java. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  const char *rank = getenv("OMPI_COMM_WORLD_RANK");
  const char *dots = "............................................................";
  for (int line = 0; line < 50000; line++) printf("rank %s line %d %s\n", rank, line, dots);
  return 0;
}
