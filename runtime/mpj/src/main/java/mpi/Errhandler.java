package mpi;

/** What a failed call does: throw, or end the job. */
public class Errhandler {
  final boolean endsJob;

  Errhandler(boolean endsJob) {
    this.endsJob = endsJob;
  }
}
