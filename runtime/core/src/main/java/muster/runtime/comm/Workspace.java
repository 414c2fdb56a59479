package muster.runtime.comm;

import muster.runtime.collective.Blocks;
import muster.runtime.collective.Exchange;
import muster.runtime.data.Regions;
import muster.runtime.message.Messenger;

/** What all of a rank's communicators share. */
public final class Workspace {
  final Messenger messenger;
  final Exchange exchange;
  final Regions regions = new Regions();
  final Blocks sendBlocks = new Blocks();
  final Blocks receiveBlocks = new Blocks();

  /** The lowest context that none of this rank's communicators has had. */
  int unusedContext;

  public Workspace(Messenger messenger) {
    this.messenger = messenger;
    exchange = new Exchange(messenger);
  }
}
