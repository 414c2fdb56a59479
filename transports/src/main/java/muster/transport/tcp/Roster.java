package muster.transport.tcp;

import java.util.List;
import muster.transport.path.Route.Candidate;

/**
 * The peers of one {@link TcpTransport}: the job's own ranks, or its guests. Any thread may ask.
 */
public interface Roster extends Credentials {
  /** How many peers there are. */
  int size();

  /** As in "rank 3". */
  String nameOf(int peer);

  String hostOf(int peer);

  boolean sharesHostWith(int peer);

  int portOf(int peer);

  /** Best first, and never empty. */
  List<Candidate> pathsTo(int peer);

  String ownInterfaceAt(int address);
}
